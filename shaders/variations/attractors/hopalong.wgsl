// Ignores the point and draws an orbit of Barry Martin's hopalong map. `random` has no effect.
//! uses: long_orbit
//! lacks: orbit that never ends
//! ignores fields

override hopalong_random: f32 = 1.0;
override hopalong_a: f32 = 0.75;
override hopalong_b: f32 = 0.5;
override hopalong_c: f32 = 0.25;
override hopalong_startx: f32 = 0.0;
override hopalong_starty: f32 = 0.0;

fn successor(z: vec2f) -> vec2f {
    let k = clamp(vec3f(hopalong_a, hopalong_b, hopalong_c), vec3f(-1.0), vec3f(1.0));
    return vec2f(z.y - sign(z.x) * sqrt(abs(k.y * z.x - k.z)), k.x - z.x);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    var orbit = resumed_orbit(successor(vec2f(hopalong_startx, hopalong_starty)));
    for (var i = 0; i < ORBIT_STRIDE; i++) {
        extend_orbit(&orbit, successor(orbit.latest));
    }
    return vec3f(w * orbit.shown, select(0.0, p.z, REPLACES));
}
