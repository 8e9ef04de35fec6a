// Either square root of an exponential, taken through up to three inverse hyperbolic functions: a tiling of strips.
//! uses: inverse_functions
//! ignores fields

override exp_multi_re: f32 = 1.0;
override exp_multi_im: f32 = 0.0;
override exp_multi_re_add: f32 = 0.0;
override exp_multi_im_add: f32 = 0.0;
override exp_multi_sqr: f32 = 0.0;
override exp_multi_asech: f32 = 0.0;
override exp_multi_acosech: f32 = 0.0;
override exp_multi_acoth: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    // The inverse functions have reached their limits well before the exponential overflows.
    let levels_off = exp_multi_asech != 0.0 || exp_multi_acosech != 0.0 || exp_multi_acoth != 0.0;
    let limit = select(18.0, 36.0, exp_multi_sqr == 0.0);
    let x = select(p.x, clamp(p.x, -limit, limit), levels_off);
    var z = cmul(cexp(vec2f(x, p.y)), reciprocal_or_zero(vec2f(exp_multi_re, exp_multi_im)));
    z = scaled_or(exp_multi_sqr, cmul(z, z), z);
    z = csqrt(z + vec2f(exp_multi_re_add, exp_multi_im_add));
    z = scaled_or(exp_multi_asech, cacsch(z), z);
    z = scaled_or(exp_multi_acosech, casech(z), z);
    z = scaled_or(exp_multi_acoth, cacoth(z), z);
    return 2.0 / PI * w * either_sign(z);
}
