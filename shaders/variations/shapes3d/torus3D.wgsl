// Ignores the point and fills a ring of radius `r1` around the y axis, whose tube has the radius `r2`, as far as it
// lies in the unit cube.
//! adds
//! uses: solid_fill
//! ignores fields

override torus3D_r1: f32 = 0.5;
override torus3D_r2: f32 = 0.5;

fn solid_contains(q: vec3f) -> bool {
    return length(vec2f(length(q.xz) - up_to_half(torus3D_r1), q.y)) < up_to_half(torus3D_r2);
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
