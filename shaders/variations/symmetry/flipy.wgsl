// Turns the right half of the plane upside down.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * select(p, conj(p), p.x > 0.0);
}
