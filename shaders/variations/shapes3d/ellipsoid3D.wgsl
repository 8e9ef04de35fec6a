// Ignores the point and fills an ellipsoid with the radii `dx`, `dy` and `dz`, each at most 0.5.
//! adds
//! uses: solid_fill
//! ignores fields

override ellipsoid3D_dx: f32 = 0.5;
override ellipsoid3D_dy: f32 = 0.5;
override ellipsoid3D_dz: f32 = 0.5;

fn solid_contains(q: vec3f) -> bool {
    let scaled = q / vec3f(up_to_half(ellipsoid3D_dx), up_to_half(ellipsoid3D_dy), up_to_half(ellipsoid3D_dz));
    return dot(scaled, scaled) < 1.0;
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
