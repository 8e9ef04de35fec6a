// The complex exponential, with a period of 2 in y.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * cexp(vec2f(p.x - 1.0, PI * p.y));
}
