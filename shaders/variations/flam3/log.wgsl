// The complex logarithm.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * clog(p);
}
