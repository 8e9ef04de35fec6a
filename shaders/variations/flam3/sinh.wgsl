// The complex hyperbolic sine.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * csinh(p);
}
