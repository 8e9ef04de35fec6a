// Ignores the point and fills a cylinder of radius `r` from (dx, dy, dz) to (tx, ty, tz), as far as it lies in the unit
// cube.
//! adds
//! uses: solid_fill
//! ignores fields

override ocylinder3D_dx: f32 = 1.0;
override ocylinder3D_dy: f32 = 0.0;
override ocylinder3D_dz: f32 = 0.0;
override ocylinder3D_tx: f32 = 0.0;
override ocylinder3D_ty: f32 = 0.0;
override ocylinder3D_tz: f32 = 0.0;
override ocylinder3D_r: f32 = 0.5;

fn solid_contains(q: vec3f) -> bool {
    let start = held_within(vec3f(ocylinder3D_dx, ocylinder3D_dy, ocylinder3D_dz), 1.0);
    let end = held_within(vec3f(ocylinder3D_tx, ocylinder3D_ty, ocylinder3D_tz), 0.5);
    return in_frustum(q, start, end, vec2f(up_to_half(ocylinder3D_r)));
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
