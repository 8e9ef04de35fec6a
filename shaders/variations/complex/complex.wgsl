// A weighted sum of thirteen complex functions: those of `sin2_bs`, `exp2_bs` and their kin. Each `…pow` is a weight.
//! uses: detuned
//! ignores fields

override complex_cospow: f32 = 1.0;
override complex_cosx1: f32 = 1.0;
override complex_cosx2: f32 = 1.0;
override complex_cosy1: f32 = 1.0;
override complex_cosy2: f32 = 1.0;
override complex_coshpow: f32 = 0.0;
override complex_coshx1: f32 = 1.0;
override complex_coshx2: f32 = 1.0;
override complex_coshy1: f32 = 1.0;
override complex_coshy2: f32 = 1.0;
override complex_cotpow: f32 = 0.0;
override complex_cotx1: f32 = 2.0;
override complex_cotx2: f32 = 2.0;
override complex_coty1: f32 = 2.0;
override complex_coty2: f32 = 2.0;
override complex_cothpow: f32 = 0.0;
override complex_cothx1: f32 = 2.0;
override complex_cothx2: f32 = 2.0;
override complex_cothy1: f32 = 2.0;
override complex_cothy2: f32 = 2.0;
override complex_cscpow: f32 = 0.0;
override complex_cscx1: f32 = 1.0;
override complex_cscx2: f32 = 1.0;
override complex_cscy1: f32 = 1.0;
override complex_cscy2: f32 = 1.0;
override complex_cschpow: f32 = 0.0;
override complex_cschx1: f32 = 1.0;
override complex_cschx2: f32 = 1.0;
override complex_cschy1: f32 = 1.0;
override complex_cschy2: f32 = 1.0;
override complex_exppow: f32 = 0.0;
override complex_expx1: f32 = 1.0;
override complex_expy1: f32 = 1.0;
override complex_expy2: f32 = 1.0;
override complex_secpow: f32 = 0.0;
override complex_secx1: f32 = 1.0;
override complex_secx2: f32 = 1.0;
override complex_secy1: f32 = 1.0;
override complex_secy2: f32 = 1.0;
override complex_sechpow: f32 = 0.0;
override complex_sechx1: f32 = 1.0;
override complex_sechx2: f32 = 1.0;
override complex_sechy1: f32 = 1.0;
override complex_sechy2: f32 = 1.0;
override complex_sinpow: f32 = 0.0;
override complex_sinx1: f32 = 1.0;
override complex_sinx2: f32 = 1.0;
override complex_siny1: f32 = 1.0;
override complex_siny2: f32 = 1.0;
override complex_sinhpow: f32 = 0.0;
override complex_sinhx1: f32 = 1.0;
override complex_sinhx2: f32 = 1.0;
override complex_sinhy1: f32 = 1.0;
override complex_sinhy2: f32 = 1.0;
override complex_tanpow: f32 = 0.0;
override complex_tanx1: f32 = 2.0;
override complex_tanx2: f32 = 2.0;
override complex_tany1: f32 = 2.0;
override complex_tany2: f32 = 2.0;
override complex_tanhpow: f32 = 0.0;
override complex_tanhx1: f32 = 2.0;
override complex_tanhx2: f32 = 2.0;
override complex_tanhy1: f32 = 2.0;
override complex_tanhy2: f32 = 2.0;

// A function that is not in use adds nothing, even at its poles.
fn term(weight: f32, value: vec2f) -> vec2f {
    return select(weight * value, vec2f(0.0), weight == 0.0);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    var total = term(complex_exppow, detuned_exp(p, complex_expx1, vec2f(complex_expy1, complex_expy2)));
    let cos_rates = vec4f(complex_cosx1, complex_cosx2, complex_cosy1, complex_cosy2);
    total += term(complex_cospow, detuned_cos(p, cos_rates));
    let cosh_rates = vec4f(complex_coshx1, complex_coshx2, complex_coshy1, complex_coshy2);
    total += term(complex_coshpow, detuned_cosh(p, cosh_rates));
    let cot_rates = vec4f(complex_cotx1, complex_cotx2, complex_coty1, complex_coty2);
    total += term(complex_cotpow, detuned_cot(p, cot_rates));
    let coth_rates = vec4f(complex_cothx1, complex_cothx2, complex_cothy1, complex_cothy2);
    total += term(complex_cothpow, detuned_coth(p, coth_rates));
    let csc_rates = vec4f(complex_cscx1, complex_cscx2, complex_cscy1, complex_cscy2);
    total += term(complex_cscpow, detuned_csc(p, csc_rates));
    let csch_rates = vec4f(complex_cschx1, complex_cschx2, complex_cschy1, complex_cschy2);
    total += term(complex_cschpow, detuned_csch(p, csch_rates));
    let sec_rates = vec4f(complex_secx1, complex_secx2, complex_secy1, complex_secy2);
    total += term(complex_secpow, detuned_sec(p, sec_rates));
    let sech_rates = vec4f(complex_sechx1, complex_sechx2, complex_sechy1, complex_sechy2);
    total += term(complex_sechpow, detuned_sech(p, sech_rates));
    let sin_rates = vec4f(complex_sinx1, complex_sinx2, complex_siny1, complex_siny2);
    total += term(complex_sinpow, detuned_sin(p, sin_rates));
    let sinh_rates = vec4f(complex_sinhx1, complex_sinhx2, complex_sinhy1, complex_sinhy2);
    total += term(complex_sinhpow, detuned_sinh(p, sinh_rates));
    let tan_rates = vec4f(complex_tanx1, complex_tanx2, complex_tany1, complex_tany2);
    total += term(complex_tanpow, detuned_tan(p, tan_rates));
    let tanh_rates = vec4f(complex_tanhx1, complex_tanhx2, complex_tanhy1, complex_tanhy2);
    total += term(complex_tanhpow, detuned_tanh(p, tanh_rates));
    return w * total;
}
