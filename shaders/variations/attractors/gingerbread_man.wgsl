// Ignores the point and draws the chaotic orbit of Devaney's gingerbread man.
//! uses: long_orbit discard_sum
//! ignores fields

fn successor(z: vec2f) -> vec2f {
    return vec2f(1.0 - z.y + abs(z.x), z.x);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    var orbit = resumed_orbit(successor(vec2f(-0.1, 0.0)));
    for (var i = 0; i < ORBIT_STRIDE; i++) {
        extend_orbit(&orbit, successor(orbit.latest));
    }
    return discarding_sum(true, p, w * orbit.shown);
}
