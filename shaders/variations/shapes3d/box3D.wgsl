// Ignores the point and fills a box with half sides `dx`, `dy` and `dz`, as far as it lies in the unit cube.
//! adds
//! uses: solid_fill
//! ignores fields

override box3D_dx: f32 = 0.5;
override box3D_dy: f32 = 0.5;
override box3D_dz: f32 = 0.5;

fn solid_contains(q: vec3f) -> bool {
    return all(abs(q) < vec3f(box3D_dx, box3D_dy, box3D_dz));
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
