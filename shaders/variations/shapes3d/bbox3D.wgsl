// Ignores the point and fills the frame of a box with half sides `dx`, `dy` and `dz`. Its bars are twice `r` thick.
//! adds
//! uses: solid_fill
//! ignores fields

override bbox3D_dx: f32 = 0.3;
override bbox3D_dy: f32 = 0.25;
override bbox3D_dz: f32 = 0.2;
override bbox3D_r: f32 = 0.05;

fn solid_contains(q: vec3f) -> bool {
    let depth = vec3f(up_to_half(bbox3D_dx), up_to_half(bbox3D_dy), up_to_half(bbox3D_dz)) - abs(q);
    // A bar runs where two faces are near.
    let near = depth < vec3f(2.0 * clamp(bbox3D_r, 0.0, 0.25));
    return all(depth > vec3f(0.0)) && any(near & near.yzx);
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
