// Turns a point by an angle that grows with the square of its radius.
//! carries z

fn variation(p: vec2f, w: f32) -> vec2f {
    let turn = cis(dot(p, p));
    return w * cmul(p, turn.yx);
}
