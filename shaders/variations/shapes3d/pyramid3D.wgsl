// Ignores the point and fills a pyramid on the unit square, which rises along y to a height `h` of at most 0.5.
//! adds
//! uses: solid_fill
//! ignores fields

override pyramid3D_h: f32 = 0.25;

fn solid_contains(q: vec3f) -> bool {
    return q.y > 0.0 && q.y < up_to_half(pyramid3D_h) * (1.0 - 2.0 * max(abs(q.x), abs(q.z)));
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
