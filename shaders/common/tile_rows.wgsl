// For variations that repeat a strip of the plane along a row.

// A whole number of steps in either direction. Long ones are rare, the less so the larger `spread` is.
fn random_steps(spread: f32) -> f32 {
    return negate_if(round(spread * log(1.0 - random())), random() < 0.5);
}

// Wraps what lies beyond ±`edge` into a band that starts at the opposite edge and is `width` wide.
fn wrap_into_strip(x: f32, edge: f32, width: f32) -> f32 {
    let above = x > edge;
    let wrapped = (negate_if(x, !above) + edge) % width - edge;
    return select(x, negate_if(wrapped, !above), above || x < -edge);
}

// A random copy of p in a row along x. `scale` is the size of a tile, and `share` is the band's width over `edge`.
fn row_copy(p: vec2f, spread: f32, scale: vec2f, edge: f32, share: f32) -> vec2f {
    return scale * vec2f(p.x + random_steps(spread), wrap_into_strip(p.y, edge, share * edge));
}
