// Turns the inside of a circle upside down. The weight is the circle's radius.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * select(conj(p), p, dot(p, p) > w * w);
}
