// The complex cosine, with a period of 2 in x.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * ccos(vec2f(PI * p.x, p.y));
}
