// The complex cosine.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * ccos(p);
}
