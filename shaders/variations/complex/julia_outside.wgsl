// The quotient (z + 1) / (z − 1): of the root of z (mode 0), under a root (1), or of the root and then squared (2).
//! uses: inverse_functions
//! ignores fields

override julia_outside_re_div: f32 = 1.0;
override julia_outside_im_div: f32 = 0.0;
override julia_outside_mode: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let z = select(csqrt(p), p, julia_outside_mode == 1);
    var q = cdiv(z + ONE, z - ONE);
    if julia_outside_mode >= 2 {
        q = cmul(q, q);
    } else {
        q = either_sign(select(q, csqrt(q), julia_outside_mode == 1));
    }
    return w * cmul(q, reciprocal_or_zero(vec2f(julia_outside_re_div, julia_outside_im_div)));
}
