// Slides the inside of a disc sideways by `shift` radii, and mirrors what would leave it. The weight is the radius.
//! uses: parameter_limits

override eclipse_shift: f32 = 0.1;

fn variation(p: vec2f, w: f32) -> vec2f {
    let moved = p + vec2f(w * within_range(eclipse_shift, -2.0, 2.0), 0.0);
    return w * select(p, select(vec2f(-p.x, p.y), moved, length(moved) < w), length(p) <= w);
}
