// Wraps the plane around a sphere, seen from above.

fn variation(p: vec2f, w: f32) -> vec2f {
    return p * (4.0 * w / (dot(p, p) + 4.0));
}
