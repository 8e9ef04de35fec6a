// The square root or its reciprocal, at random. What starts inside the unit circle goes left, and the rest right.

fn variation(p: vec2f, w: f32) -> vec2f {
    let r = length(p);
    let root = csqrt(p);
    let q = select(conj(root), root / r, random() < 0.5);
    return w * vec2f(negate_if(q.x, r < 1.0), q.y);
}
