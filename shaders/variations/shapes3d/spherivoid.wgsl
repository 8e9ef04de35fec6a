// Pushes every point away from the origin by `radius`, which leaves an empty ball.

override spherivoid_radius: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    return w * (p + spherivoid_radius * p / (length(p) + TINY));
}
