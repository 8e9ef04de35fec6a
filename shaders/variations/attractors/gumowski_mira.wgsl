// Ignores the point and draws an orbit of Gumowski and Mira's map, which `step` shapes.
//! uses: long_orbit discard_sum
//! lacks: orbit that never ends
//! ignores fields

override gumowski_mira_random: f32 = 1.0;
override gumowski_mira_step: f32 = 0.001;
override gumowski_mira_a: f32 = 1e-6;
override gumowski_mira_b: f32 = 0.05;

// JWildfire ignores `a`, and draws this anew, from 1e-6 to 2e-6, each time that it copies a flame.
const DRIFT = 1.5e-6;

fn force(x: f32) -> f32 {
    let slope = clamp(gumowski_mira_step, 0.0, 1.0) - 0.078;
    return slope * x + 2.0 * (1.0 - slope) * x * x / (1.0 + x * x);
}

fn successor(z: vec2f) -> vec2f {
    let x = z.y + DRIFT * z.y * (1.0 - gumowski_mira_b * z.y * z.y) + force(z.x);
    return vec2f(x, force(x) - z.x);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    var orbit = resumed_orbit(successor(vec2f(5.0)));
    for (var i = 0; i < ORBIT_STRIDE; i++) {
        extend_orbit(&orbit, successor(orbit.latest));
    }
    return discarding_sum(true, p, w * orbit.shown);
}
