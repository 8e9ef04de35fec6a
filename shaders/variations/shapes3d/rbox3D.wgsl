// Ignores the point and fills a box with half sides `dx`, `dy` and `dz`, padded all round by `r` so that its edges are
// rounded, as far as it lies in the unit cube.
//! adds
//! uses: solid_fill
//! ignores fields

override rbox3D_dx: f32 = 0.5;
override rbox3D_dy: f32 = 0.5;
override rbox3D_dz: f32 = 0.5;
override rbox3D_r: f32 = 0.05;

fn solid_contains(q: vec3f) -> bool {
    let beyond = abs(q) - vec3f(up_to_half(rbox3D_dx), up_to_half(rbox3D_dy), up_to_half(rbox3D_dz));
    return length(max(beyond, vec3f(0.0))) <= clamp(rbox3D_r, 0.0, 0.25);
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
