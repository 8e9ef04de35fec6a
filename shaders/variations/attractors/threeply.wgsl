// The Threeply attractor: a square, woven patch that takes the place of the earlier variations' sum.
//! lacks: orbit that never ends
//! uses: discard_sum
//! ignores fields

override threeply_a: f32 = -55.0;
override threeply_b: f32 = -1.0;
override threeply_c: f32 = -42.0;

// The orbit spreads for as long as it is followed. Walkers are short-lived, so they take many of its steps at once.
const STRIDE = 61;

fn variation(p: vec2f, w: f32) -> vec2f {
    // Each walker starts a little off the origin, and so has an orbit of its own.
    var q = select(remembered.xy, vec2f(0.0, 1e-3 * random()), all(remembered.xy == vec2f(0.0)));
    let slope = sin(threeply_a + threeply_b + threeply_c);
    for (var i = 0; i < STRIDE; i++) {
        let kick = abs(cos(threeply_b) * sin(q.x) + threeply_c - slope * q.x);
        q = vec2f(q.y - sign(q.x) * kick, threeply_a - q.x);
    }
    remembered.x = q.x;
    remembered.y = q.y;
    return discarding_sum(true, p, 0.001 * w * q);
}
