// Opens a square hole at the origin, by pushing the points of a diamond halfway to its edge.
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    let q = w * p;
    let push = 0.5 * max(1.0 - abs(q.x) - abs(q.y), 0.0);
    let level = abs(q.x) > abs(q.y);
    return select(q, q + select(vec2f(push), vec2f(-push), q < vec2f(0.0)), vec2(level, !level));
}
