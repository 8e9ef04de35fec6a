// A map from a disc towards a square, with the axes swapped. The weight bends it and does not scale it.
//! ignores fields
//! uses: weightless

fn variation(p: vec2f, w: f32) -> vec2f {
    let square = dot(p, p);
    let corner = 4.0 * p.x * p.x * p.y * p.y / w;
    let root = sqrt(square * (w * square - corner));
    // square - root, in a form that keeps its digits near the axes.
    let gap = square * ((1.0 - w) * square + corner) / (square + root);
    return select(sqrt(0.5 * gap) / p, vec2f(0.0), is_weightless(w));
}
