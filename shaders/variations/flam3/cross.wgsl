// Divides by x² - y², which sends the diagonals to infinity.

fn variation(p: vec2f, w: f32) -> vec2f {
    let skew = (p.x - p.y) * (p.x + p.y);
    return p * (w * inverseSqrt(skew * skew + EPSILON));
}
