// Ignores the point and fills a cylinder along y, of radius `d` and half height `H`, each at most 0.5.
//! adds
//! uses: solid_fill
//! ignores fields

override cylinder3D_d: f32 = 0.3;
override cylinder3D_H: f32 = 0.25;

fn solid_contains(q: vec3f) -> bool {
    return length(q.xz) < up_to_half(cylinder3D_d) && abs(q.y) < cylinder3D_H;
}

fn variation(p: vec3f, w: f32) -> vec3f {
    for (var i = 0; i < SOLID_TRIES; i++) {
        let spot = random_in_unit_cube();
        hidden = !solid_contains(spot);
        if !hidden {
            return w * spot;
        }
    }
    return vec3f(0.0);
}
