// Swaps x and y.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * p.yx;
}
