// Mirrors the half of the plane with positive y from left to right.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * vec2f(negate_if(p.x, p.y > 0.0), p.y);
}
