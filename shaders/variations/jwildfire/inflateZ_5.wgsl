// Adds height only: one gentle wave around the origin.

fn variation(p: vec3f, w: f32) -> vec3f {
    return vec3f(0.0, 0.0, 0.5 * w * sin(angle(p.xy)));
}
