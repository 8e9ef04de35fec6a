// Inversion in the unit circle.

fn variation(p: vec2f, w: f32) -> vec2f {
    return p * (w / (dot(p, p) + EPSILON));
}
