// Linear on the left, spherical on the right.

fn variation(p: vec2f, w: f32) -> vec2f {
    return select(w, w / dot(p, p), p.x > 0.0) * p;
}
