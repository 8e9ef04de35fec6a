// Takes the reciprocal of the point's distance from the origin as x, and its angle as y. The weight scales only x.

fn variation(p: vec2f, w: f32) -> vec2f {
    return vec2f(w / (length(p) + EPSILON), angle(p));
}
