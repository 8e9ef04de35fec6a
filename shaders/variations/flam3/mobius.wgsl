// (a z + b) / (c z + d).
//! carries z

override mobius_re_a: f32 = 0.0; //! also: re_a
override mobius_im_a: f32 = 0.0; //! also: im_a
override mobius_re_b: f32 = 0.0; //! also: re_b
override mobius_im_b: f32 = 0.0; //! also: im_b
override mobius_re_c: f32 = 0.0; //! also: re_c
override mobius_im_c: f32 = 0.0; //! also: im_c
override mobius_re_d: f32 = 0.0; //! also: re_d
override mobius_im_d: f32 = 0.0; //! also: im_d

fn variation(p: vec2f, w: f32) -> vec2f {
    let above = cmul(vec2f(mobius_re_a, mobius_im_a), p) + vec2f(mobius_re_b, mobius_im_b);
    let below = cmul(vec2f(mobius_re_c, mobius_im_c), p) + vec2f(mobius_re_d, mobius_im_d);
    return w * cdiv(above, below);
}
