// The complex exponential of π times the point, so that a strip two units high winds once around the origin.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * cexp(PI * p);
}
