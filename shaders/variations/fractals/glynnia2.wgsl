// The square root or its reciprocal, at random. What starts above the x axis goes right, and the rest left.

fn variation(p: vec2f, w: f32) -> vec2f {
    let root = csqrt(p);
    let q = select(conj(root), root / (length(p) + TINY), random() < 0.5);
    return w * vec2f(negate_if(q.x, p.y <= 0.0), q.y);
}
