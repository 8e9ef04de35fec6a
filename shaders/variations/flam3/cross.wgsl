// Divides by x² - y², which sends the diagonals to infinity.
//! also: cross2
//! carries z

fn variation(p: vec2f, w: f32) -> vec2f {
    let skew = (p.x - p.y) * (p.x + p.y);
    let scale = w * inverseSqrt(skew * skew + EPSILON);
    return p * negate_if(scale, CHAOTICA && skew < 0.0);
}
