// Adds height only: a slope along y, with a step at the origin.

fn variation(p: vec3f, w: f32) -> vec3f {
    return vec3f(0.0, 0.0, w * (sin(angle(p.xy)) - 2.0 * p.y));
}
