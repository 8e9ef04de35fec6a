// Inversion in the unit sphere, stretched by `x`, `y` and `z`.

override ovoid3d_x: f32 = 0.92;
override ovoid3d_y: f32 = 0.92;
override ovoid3d_z: f32 = 0.92;

fn variation(p: vec3f, w: f32) -> vec3f {
    return w * vec3f(ovoid3d_x, ovoid3d_y, ovoid3d_z) * p / (dot(p, p) + TINY);
}
