// The map of `foci`, with weights of their own for eˣ and e⁻ˣ. Both are ½ in `foci`.
fn uneven_foci(p: vec2f, rising: f32, falling: f32) -> vec2f {
    // By ±40 the quotient has reached its limit, and clamping keeps f32 from overflowing.
    let x = clamp(p.x, -40.0, 40.0);
    let right = rising * exp(x);
    let left = falling * exp(-x);
    return vec2f(right - left, sin(p.y)) / (right + left - cos(p.y));
}
