// Turns each point by `shift` times the logarithm of its radius, which bends rays into logarithmic spirals.
//! ignores fields

override swirl3_shift: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * cmul(p, cis(0.5 * swirl3_shift * log(dot(p, p) + TINY)));
}
