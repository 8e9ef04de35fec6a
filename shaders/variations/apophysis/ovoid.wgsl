// Spherical, stretched by `x` and `y`.
//! ignores fields

override ovoid_x: f32 = 1.0;
override ovoid_y: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * vec2f(ovoid_x, ovoid_y) * p / (dot(p, p) + TINY);
}
