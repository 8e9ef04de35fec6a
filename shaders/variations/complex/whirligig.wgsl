// Divides a wave along x by the hyperbolic functions of y. The 16 modes pair them and sign them in every way.
//! ignores fields

override whirligig_Mode: i32 = 0; //! also: whirligigMode

fn variation(p: vec2f, w: f32) -> vec2f {
    let mode = clamp(whirligig_Mode, 0, 15);
    let pairing = mode / 4;
    let wave = select(cis(p.x), cis(p.x).yx, pairing == 1 || pairing == 2);
    let growth = vec2f(cosh(p.y), sinh(p.y));
    let q = wave / select(growth, growth.yx, pairing >= 2);
    return w * vec2f(negate_if(q.x, mode % 2 == 1), negate_if(q.y, mode % 4 == 0 || mode % 4 == 3));
}
