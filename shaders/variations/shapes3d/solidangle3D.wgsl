// Ignores the point and fills the part of a ball of radius `p3` that lies in a cone around the y axis. The cone widens
// by `p1` over a length of `p2`.
//! adds
//! uses: solid_fill
//! ignores fields

override solidangle3D_p1: f32 = 0.25;
override solidangle3D_p2: f32 = 0.5;
override solidangle3D_p3: f32 = 0.5;

fn solid_contains(q: vec3f) -> bool {
    let in_cone = up_to_half(solidangle3D_p2) * length(q.xz) < up_to_half(solidangle3D_p1) * q.y;
    return in_cone && length(q) < up_to_half(solidangle3D_p3);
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
