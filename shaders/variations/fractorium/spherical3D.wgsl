// Inversion in the unit sphere.

fn variation(p: vec3f, w: f32) -> vec3f {
    return p * (w / (dot(p, p) + TINY));
}
