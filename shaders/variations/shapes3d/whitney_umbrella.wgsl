// Folds the plane into Whitney's umbrella, a surface that passes through itself along the z axis.

fn variation(p: vec3f, w: f32) -> vec3f {
    return w * vec3f(p.x * p.y, p.x, p.y * p.y);
}
