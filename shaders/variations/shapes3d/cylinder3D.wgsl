// Ignores the point and fills a cylinder along y, of radius `d` and half height `H`, each at most 0.5.
//! adds
//! uses: solid_fill

override cylinder3D_d: f32 = 0.3;
override cylinder3D_H: f32 = 0.25;

fn solid_contains(q: vec3f) -> bool {
    return length(q.xz) < up_to_half(cylinder3D_d) && abs(q.y) < cylinder3D_H;
}

fn variation(p: vec3f, w: f32) -> vec3f {
    return w * random_in_solid();
}
