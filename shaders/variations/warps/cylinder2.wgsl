// Squeezes the plane into an upright band, as if it were seen on the front of a cylinder.
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * vec2f(p.x * inverseSqrt(p.x * p.x + 1.0), p.y);
}
