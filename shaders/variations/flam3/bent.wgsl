// Stretches the left half of the plane and squeezes the upper half.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * select(p, p * vec2f(2.0, 0.5), p < vec2f(0.0));
}
