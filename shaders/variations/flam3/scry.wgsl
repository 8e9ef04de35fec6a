// Turns the plane inside out, into a disc whose radius is the weight.

fn variation(p: vec2f, w: f32) -> vec2f {
    return normalize(p) / (dot(p, p) + 1.0 / (w + EPSILON));
}
