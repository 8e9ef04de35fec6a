// The complex exponential.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * cexp(p);
}
