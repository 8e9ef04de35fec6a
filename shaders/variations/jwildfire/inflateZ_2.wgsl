// Adds height only: a plane that slopes along the diagonal.

fn variation(p: vec3f, w: f32) -> vec3f {
    return vec3f(0.0, 0.0, w * (0.25 - 2.0 / 3.0 * (p.x + p.y)));
}
