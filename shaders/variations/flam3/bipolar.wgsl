// Bipolar coordinates about (±1, 0), in a strip that `shift` rolls.
//! carries z

override bipolar_shift: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let left = p + vec2f(1.0, 0.0);
    let right = p - vec2f(1.0, 0.0);
    let turns = atan2(2.0 * p.y, dot(p, p) - 1.0) / TAU - 0.5 * bipolar_shift;
    return vec2f(w / TAU * log(dot(left, left) / dot(right, right)), 2.0 * w * (turns - round(turns)));
}
