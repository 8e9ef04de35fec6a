// A weighted sum of fourteen quaternion functions: those of `sinq` and its kin, with frequencies as in `sin2_bs`.
// Each `…pow` is a weight. `…z1` scales the imaginary part before the function, and `…z2` / `…z1` after it.
//! uses: detuned quaternion
//! ignores fields

override quaternion_cosqpow: f32 = 1.0;
override quaternion_cosqx1: f32 = 1.0;
override quaternion_cosqx2: f32 = 1.0;
override quaternion_cosqy1: f32 = 1.0;
override quaternion_cosqy2: f32 = 1.0;
override quaternion_cosqz1: f32 = 1.0;
override quaternion_cosqz2: f32 = 1.0;
override quaternion_coshqpow: f32 = 0.0;
override quaternion_coshqx1: f32 = 1.0;
override quaternion_coshqx2: f32 = 1.0;
override quaternion_coshqy1: f32 = 1.0;
override quaternion_coshqy2: f32 = 1.0;
override quaternion_coshqz1: f32 = 1.0;
override quaternion_coshqz2: f32 = 1.0;
override quaternion_cotqpow: f32 = 0.0;
override quaternion_cotqx1: f32 = 1.0;
override quaternion_cotqx2: f32 = 1.0;
override quaternion_cotqy1: f32 = 1.0;
override quaternion_cotqy2: f32 = 1.0;
override quaternion_cotqz1: f32 = 1.0;
override quaternion_cotqz2: f32 = 1.0;
override quaternion_cothqpow: f32 = 0.0;
override quaternion_cothqx1: f32 = 1.0;
override quaternion_cothqx2: f32 = 1.0;
override quaternion_cothqy1: f32 = 1.0;
override quaternion_cothqy2: f32 = 1.0;
override quaternion_cothqz1: f32 = 1.0;
override quaternion_cothqz2: f32 = 1.0;
override quaternion_cscqpow: f32 = 0.0;
override quaternion_cscqx1: f32 = 1.0;
override quaternion_cscqx2: f32 = 1.0;
override quaternion_cscqy1: f32 = 1.0;
override quaternion_cscqy2: f32 = 1.0;
override quaternion_cscqz1: f32 = 1.0;
override quaternion_cscqz2: f32 = 1.0;
override quaternion_cschqpow: f32 = 0.0;
override quaternion_cschqx1: f32 = 1.0;
override quaternion_cschqx2: f32 = 1.0;
override quaternion_cschqy1: f32 = 1.0;
override quaternion_cschqy2: f32 = 1.0;
override quaternion_cschqz1: f32 = 1.0;
override quaternion_cschqz2: f32 = 1.0;
override quaternion_estiqpow: f32 = 0.0;
override quaternion_estiqx1: f32 = 1.0;
override quaternion_estiqy1: f32 = 1.0;
override quaternion_estiqy2: f32 = 1.0;
override quaternion_estiqz1: f32 = 1.0;
override quaternion_estiqz2: f32 = 1.0;
override quaternion_logqpow: f32 = 0.0;
override quaternion_logqbase: f32 = 2.718281828459045;
override quaternion_secqpow: f32 = 0.0;
override quaternion_secqx1: f32 = 1.0;
override quaternion_secqx2: f32 = 1.0;
override quaternion_secqy1: f32 = 1.0;
override quaternion_secqy2: f32 = 1.0;
override quaternion_secqz1: f32 = 1.0;
override quaternion_secqz2: f32 = 1.0;
override quaternion_sechqpow: f32 = 0.0;
override quaternion_sechqx1: f32 = 1.0;
override quaternion_sechqx2: f32 = 1.0;
override quaternion_sechqy1: f32 = 1.0;
override quaternion_sechqy2: f32 = 1.0;
override quaternion_sechqz1: f32 = 1.0;
override quaternion_sechqz2: f32 = 1.0;
override quaternion_sinqpow: f32 = 0.0;
override quaternion_sinqx1: f32 = 1.0;
override quaternion_sinqx2: f32 = 1.0;
override quaternion_sinqy1: f32 = 1.0;
override quaternion_sinqy2: f32 = 1.0;
override quaternion_sinqz1: f32 = 1.0;
override quaternion_sinqz2: f32 = 1.0;
override quaternion_sinhqpow: f32 = 0.0;
override quaternion_sinhqx1: f32 = 1.0;
override quaternion_sinhqx2: f32 = 1.0;
override quaternion_sinhqy1: f32 = 1.0;
override quaternion_sinhqy2: f32 = 1.0;
override quaternion_sinhqz1: f32 = 1.0;
override quaternion_sinhqz2: f32 = 1.0;
override quaternion_tanqpow: f32 = 0.0;
override quaternion_tanqx1: f32 = 1.0;
override quaternion_tanqx2: f32 = 1.0;
override quaternion_tanqy1: f32 = 1.0;
override quaternion_tanqy2: f32 = 1.0;
override quaternion_tanqz1: f32 = 1.0;
override quaternion_tanqz2: f32 = 1.0;
override quaternion_tanhqpow: f32 = 0.0;
override quaternion_tanhqx1: f32 = 1.0;
override quaternion_tanhqx2: f32 = 1.0;
override quaternion_tanhqy1: f32 = 1.0;
override quaternion_tanhqy2: f32 = 1.0;
override quaternion_tanhqz1: f32 = 1.0;
override quaternion_tanhqz2: f32 = 1.0;

struct Term {
    weight: f32,
    rates: vec4f,
    stretch: vec2f,
}

// A function that is not in use adds nothing, even at its poles.
fn weighted(weight: f32, value: vec2f) -> vec2f {
    return select(weight * value, vec2f(0.0), weight == 0.0);
}

fn sine(z: vec2f, term: Term, hyperbolic: bool) -> vec2f {
    let inner = z * vec2f(1.0, term.stretch.x);
    let value = select(detuned_sin(inner, term.rates), detuned_sinh(inner, term.rates), hyperbolic);
    return weighted(term.weight, value * vec2f(1.0, term.stretch.y / term.stretch.x));
}

fn cosine(z: vec2f, term: Term, hyperbolic: bool) -> vec2f {
    let inner = z * vec2f(1.0, term.stretch.x);
    let value = select(detuned_cos(inner, term.rates), detuned_cosh(inner, term.rates), hyperbolic);
    return weighted(term.weight, value * vec2f(1.0, term.stretch.y / term.stretch.x));
}

// The sine times the conjugate of the cosine. Only the sine takes the weight and `…z2`.
fn tangent(z: vec2f, term: Term, hyperbolic: bool) -> vec2f {
    let plain = Term(f32(term.weight != 0.0), term.rates, vec2f(term.stretch.x, 1.0));
    return cmul(sine(z, term, hyperbolic), conj(cosine(z, plain, hyperbolic)));
}

fn sines_and_cosines(z: vec2f) -> vec2f {
    let sinq = Term(
        quaternion_sinqpow,
        vec4f(quaternion_sinqx1, quaternion_sinqx2, quaternion_sinqy1, quaternion_sinqy2),
        vec2f(quaternion_sinqz1, quaternion_sinqz2),
    );
    let sinhq = Term(
        quaternion_sinhqpow,
        vec4f(quaternion_sinhqx1, quaternion_sinhqx2, quaternion_sinhqy1, quaternion_sinhqy2),
        vec2f(quaternion_sinhqz1, quaternion_sinhqz2),
    );
    let cosq = Term(
        quaternion_cosqpow,
        vec4f(quaternion_cosqx1, quaternion_cosqx2, quaternion_cosqy1, quaternion_cosqy2),
        vec2f(quaternion_cosqz1, quaternion_cosqz2),
    );
    let coshq = Term(
        quaternion_coshqpow,
        vec4f(quaternion_coshqx1, quaternion_coshqx2, quaternion_coshqy1, quaternion_coshqy2),
        vec2f(quaternion_coshqz1, quaternion_coshqz2),
    );
    return sine(z, sinq, false) + sine(z, sinhq, true) + conj(cosine(z, cosq, false)) + cosine(z, coshq, true);
}

// The secants and cosecants, before their division.
fn reciprocals(z: vec2f) -> vec2f {
    let cscq = Term(
        quaternion_cscqpow,
        vec4f(quaternion_cscqx1, quaternion_cscqx2, quaternion_cscqy1, quaternion_cscqy2),
        vec2f(quaternion_cscqz1, quaternion_cscqz2),
    );
    let cschq = Term(
        quaternion_cschqpow,
        vec4f(quaternion_cschqx1, quaternion_cschqx2, quaternion_cschqy1, quaternion_cschqy2),
        vec2f(quaternion_cschqz1, quaternion_cschqz2),
    );
    let secq = Term(
        quaternion_secqpow,
        vec4f(quaternion_secqx1, quaternion_secqx2, quaternion_secqy1, quaternion_secqy2),
        vec2f(quaternion_secqz1, quaternion_secqz2),
    );
    let sechq = Term(
        quaternion_sechqpow,
        vec4f(quaternion_sechqx1, quaternion_sechqx2, quaternion_sechqy1, quaternion_sechqy2),
        vec2f(quaternion_sechqz1, quaternion_sechqz2),
    );
    return conj(sine(z, cscq, false) + sine(z, cschq, true) + cosine(z, secq, false) + cosine(z, sechq, true));
}

// The tangents and cotangents, before their division.
fn quotients(z: vec2f) -> vec2f {
    let tanq = Term(
        quaternion_tanqpow,
        vec4f(quaternion_tanqx1, quaternion_tanqx2, quaternion_tanqy1, quaternion_tanqy2),
        vec2f(quaternion_tanqz1, quaternion_tanqz2),
    );
    let tanhq = Term(
        quaternion_tanhqpow,
        vec4f(quaternion_tanhqx1, quaternion_tanhqx2, quaternion_tanhqy1, quaternion_tanhqy2),
        vec2f(quaternion_tanhqz1, quaternion_tanhqz2),
    );
    let cotq = Term(
        quaternion_cotqpow,
        vec4f(quaternion_cotqx1, quaternion_cotqx2, quaternion_cotqy1, quaternion_cotqy2),
        vec2f(quaternion_cotqz1, quaternion_cotqz2),
    );
    let cothq = Term(
        quaternion_cothqpow,
        vec4f(quaternion_cothqx1, quaternion_cothqx2, quaternion_cothqy1, quaternion_cothqy2),
        vec2f(quaternion_cothqz1, quaternion_cothqz2),
    );
    return tangent(z, tanq, false) + tangent(z, tanhq, true) + conj(tangent(z, cotq, false)) + tangent(z, cothq, true);
}

fn exponential_and_logarithm(z: vec2f) -> vec2f {
    let inner = z * vec2f(1.0, quaternion_estiqz1);
    let raised = detuned_exp(inner, quaternion_estiqx1, vec2f(quaternion_estiqy1, quaternion_estiqy2));
    return weighted(quaternion_estiqpow, raised * vec2f(1.0, quaternion_estiqz2 / quaternion_estiqz1))
        + weighted(quaternion_logqpow, clog(z) / vec2f(log(quaternion_logqbase), 1.0));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let z = in_plane(p);
    let undivided = from_plane(sines_and_cosines(z) + exponential_and_logarithm(z), p);
    return w * (undivided + over_square(reciprocals(z) + quotients(z), p));
}
