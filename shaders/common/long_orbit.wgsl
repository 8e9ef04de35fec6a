// For variations that ignore the point and follow an orbit of their own. A walker's life is short, so it takes many
// steps of the orbit at once, and shows a random one of them.

const ORBIT_STRIDE = 64;

struct Orbit {
    latest: vec2f,
    shown: vec2f,
    // The steps until the one that is shown.
    wait: f32,
}

// The walkers start a little apart, so that chaos parts them and they do not all plot the same points.
fn resumed_orbit(first: vec2f) -> Orbit {
    let z = select(remembered.xy, first * (1.0 + 1e-4 * random()), remembered.z == 0.0);
    return Orbit(z, z, floor(f32(ORBIT_STRIDE) * random()));
}

fn extend_orbit(orbit: ptr<function, Orbit>, next: vec2f) {
    let wait = (*orbit).wait - 1.0;
    *orbit = Orbit(next, select((*orbit).shown, next, wait == 0.0), wait);
    remembered = vec4f(next, 1.0, 0.0);
}
