// Ignores the point and fills an octahedron whose corners are `h`, at most 0.5, from the origin.
//! adds
//! uses: solid_fill
//! ignores fields

override octahedron3D_h: f32 = 0.25;

fn solid_contains(q: vec3f) -> bool {
    return abs(q.x) + abs(q.y) + abs(q.z) < up_to_half(octahedron3D_h);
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
