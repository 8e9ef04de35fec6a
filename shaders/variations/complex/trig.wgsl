// Takes the point through a chain of complex functions, and then through a sum of trigonometric and hyperbolic ones.
// Each `…pow` scales one function, or with 0 leaves it out.
//! uses: inverse_functions

override trig_reciprocalpow: f32 = 1.0;
override trig_log_dividepow: f32 = 0.0;
override trig_sqrtpow: f32 = 0.0;
override trig_exppow: f32 = 0.0;
override trig_logpow: f32 = 0.0;
override trig_asinhpow: f32 = 0.0;
override trig_acoshpow: f32 = 0.0;
override trig_atanhpow: f32 = 0.0;
override trig_asinpow: f32 = 0.0;
override trig_acospow: f32 = 0.0;
override trig_atanpow: f32 = 0.0;
override trig_sinpow: f32 = 0.0;
override trig_cospow: f32 = 0.0;
override trig_tanpow: f32 = 0.0;
override trig_sinhpow: f32 = 0.0;
override trig_coshpow: f32 = 0.0;
override trig_tanhpow: f32 = 0.0;

fn chain(p: vec2f, w: f32) -> vec2f {
    var z = scaled_or(trig_reciprocalpow, w * reciprocal_or_zero(p), p);
    z = scaled_or(trig_log_dividepow, 4.0 / PI * w * cacoth(z), z);
    z = scaled_or(trig_sqrtpow, w * either_sign(csqrt(z)), z);
    z = scaled_or(trig_exppow, w * cexp(z), z);
    return scaled_or(trig_logpow, w * clog(z), z);
}

fn inverses(z: vec2f) -> vec2f {
    let arcsine = casin(z);
    return term(trig_asinhpow, casinh(z))
        + term(trig_acoshpow, either_sign(cacosh(z)))
        + term(trig_atanhpow, catanh(z))
        + term(trig_asinpow, arcsine)
        + term(trig_acospow, 0.5 * PI * ONE - arcsine)
        + term(trig_atanpow, catanh(z.yx).yx);
}

fn ctan(z: vec2f) -> vec2f {
    let bounded = vec2f(z.x, saturate_exponent(z.y, 355.0));
    return cdiv(csin(bounded), ccos(bounded));
}

// JWildfire's cosine is the true one with x and y swapped and one sign changed. Its tangent divides by that too.
fn forwards(z: vec2f) -> vec2f {
    let bounded = vec2f(z.x, saturate_exponent(z.y, 355.0));
    return term(trig_sinpow, csin(z))
        + term(trig_cospow, ccosh(z.yx).yx)
        + term(trig_tanpow, cdiv(csin(bounded), ccosh(bounded.yx).yx))
        + term(trig_sinhpow, csinh(z))
        + term(trig_coshpow, ccosh(z))
        + term(trig_tanhpow, ctan(z.yx).yx);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let z = chain(p.xy, w);
    // The sum is left out whenever its weights add up to 0, even if they only cancel.
    let weights = trig_asinhpow + trig_acoshpow + trig_atanhpow + trig_asinpow + trig_acospow + trig_atanpow
        + trig_sinpow + trig_cospow + trig_tanpow + trig_sinhpow + trig_coshpow + trig_tanhpow;
    let flat = select(w * (2.0 / PI * inverses(z) + forwards(z)), z, weights == 0.0);
    let carried = select(0.0, w * select(p.z, given.z, POST), PRESERVE_Z);
    return vec3f(flat, select(0.0, p.z, REPLACES) + carried);
}
