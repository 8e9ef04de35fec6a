// Pulls the eight octants of space apart, by `x`, `y` and `z`.

override splits3D_x: f32 = 0.1;
override splits3D_y: f32 = 0.3;
override splits3D_z: f32 = 0.2;

fn variation(p: vec3f, w: f32) -> vec3f {
    let gap = vec3f(splits3D_x, splits3D_y, splits3D_z);
    return w * (p + select(gap, -gap, p < vec3f(0.0)));
}
