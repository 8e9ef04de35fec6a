// Stretches a disc, whose radius is the weight, into a square, and flips its left half.
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    let corner = 2.0 * p.x * p.y;
    let square = dot(p, p);
    let mean = 0.5 + 0.5 * sqrt(1.0 - corner * corner / (w * w * square));
    let scale = select(inverseSqrt(mean) / w, 2.0 * sqrt(square * mean) / abs(corner), w < 0.0);
    return scale * vec2f(p.x, negate_if(p.y, p.x < 0.0));
}
