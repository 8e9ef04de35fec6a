// Ignores the point and fills a rod with round ends, of radius `R`, from (dx, dy, dz) to (tx, ty, tz), as far as it
// lies in the unit cube.
//! adds
//! uses: solid_fill
//! ignores fields

override capsule3D_dx: f32 = 0.1;
override capsule3D_dy: f32 = 0.0;
override capsule3D_dz: f32 = 0.0;
override capsule3D_tx: f32 = 0.0;
override capsule3D_ty: f32 = 0.0;
override capsule3D_tz: f32 = 0.0;
override capsule3D_R: f32 = 0.05;

fn solid_contains(q: vec3f) -> bool {
    let start = held_within(vec3f(capsule3D_dx, capsule3D_dy, capsule3D_dz), 1.0);
    let end = held_within(vec3f(capsule3D_tx, capsule3D_ty, capsule3D_tz), 1.0);
    return near_segment(q, start, end, min(capsule3D_R, 1.0));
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
