// Wraps the plane around an upright cylinder.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * vec2f(sin(p.x), p.y);
}
