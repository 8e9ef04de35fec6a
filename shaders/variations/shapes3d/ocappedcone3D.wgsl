// Ignores the point and fills a cone with flat ends, from radius `r1` at (dx, dy, dz) to `r2` at (tx, ty, tz), as far
// as it lies in the unit cube.
//! adds
//! uses: solid_fill
//! ignores fields

override ocappedcone3D_dx: f32 = 0.0;
override ocappedcone3D_dy: f32 = 0.0;
override ocappedcone3D_dz: f32 = 0.1;
override ocappedcone3D_tx: f32 = 0.0;
override ocappedcone3D_ty: f32 = 0.0;
override ocappedcone3D_tz: f32 = 0.5;
override ocappedcone3D_r1: f32 = 0.25;
override ocappedcone3D_r2: f32 = 0.05;

fn solid_contains(q: vec3f) -> bool {
    let start = held_within(vec3f(ocappedcone3D_dx, ocappedcone3D_dy, ocappedcone3D_dz), 1.0);
    let end = held_within(vec3f(ocappedcone3D_tx, ocappedcone3D_ty, ocappedcone3D_tz), 1.0);
    return in_frustum(q, start, end, saturate(vec2f(ocappedcone3D_r1, ocappedcone3D_r2)));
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
