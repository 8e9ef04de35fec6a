// For variations that place copies at the corners of a cube.

fn random_cube_corner() -> vec3f {
    return select(vec3f(-1.0), vec3f(1.0), vec3f(random(), random(), random()) < vec3f(0.5));
}

// The size of the copies, which grows more slowly once `expansion` has passed 1.
fn copy_size(expansion: f32) -> f32 {
    return 0.5 * select(sqrt(expansion), expansion, abs(expansion) <= 1.0);
}

// Factors for x and y that follow the point's angles from the z axis.
fn cube_warp(p: vec3f) -> vec2f {
    return vec2f(cos(atan2(p.x, p.z)), sin(atan2(p.y, p.z)));
}
