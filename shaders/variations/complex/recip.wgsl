// Takes the point through a reciprocal, a quotient and a root, and then through a sum of inverse hyperbolic functions.
// Each `…pow` scales one function, or with 0 leaves it out. Each function first scales and moves its argument.
//! uses: inverse_functions

override recip_reciprocalpow: f32 = 1.0;
override recip_dividepow: f32 = 0.0;
override recip_sqrtpow: f32 = 0.0;
override recip_asinhpow: f32 = 0.0;
override recip_acoshpow: f32 = 0.0;
override recip_atanhpow: f32 = 0.0;
override recip_asechpow: f32 = 0.0;
override recip_acosechpow: f32 = 0.0;
override recip_acothpow: f32 = 0.0;
override recip_logpow: f32 = 0.0;
override recip_exppow: f32 = 0.0;
override recip_zx_mult: f32 = 1.0;
override recip_zy_mult: f32 = 1.0;
override recip_zx_add: f32 = 0.0;
override recip_zy_add: f32 = 0.0;

fn adjusted(z: vec2f) -> vec2f {
    return z * vec2f(recip_zx_mult, recip_zy_mult) + vec2f(recip_zx_add, recip_zy_add);
}

fn functions(z: vec2f) -> vec2f {
    return term(recip_asinhpow, casinh(z))
        + term(recip_acoshpow, either_sign(cacosh(z)))
        + term(recip_atanhpow, catanh(z))
        + term(recip_asechpow, cacsch(z))
        + term(recip_acosechpow, either_sign(casech(z)))
        + term(recip_acothpow, cacoth(z))
        + term(recip_logpow, clog(z))
        + term(recip_exppow, cexp(z));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    var z = scaled_or(recip_reciprocalpow, w * reciprocal_or_zero(adjusted(p.xy)), p.xy);
    z = scaled_or(recip_dividepow, 2.0 / PI * w * cdiv(adjusted(z) + ONE, z - ONE), z);
    z = scaled_or(recip_sqrtpow, w * either_sign(csqrt(adjusted(z))), z);
    // The sum is left out whenever its weights add up to 0, even if they only cancel.
    let weights = recip_asinhpow + recip_acoshpow + recip_atanhpow + recip_asechpow + recip_acosechpow
        + recip_acothpow + recip_logpow + recip_exppow;
    // Even as `pre_recip` it passes z on to the sum.
    if PRESERVE_Z && !POST {
        sum.z += w * p.z;
    }
    return vec3f(select(2.0 / PI * w * functions(adjusted(z)), z, weights == 0.0), select(0.0, p.z, REPLACES));
}
