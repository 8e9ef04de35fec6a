// The unit ball as a model of hyperbolic space.

// The translation that takes the origin to `to`. `square` is the squared length of p.
fn ball_shift(p: vec3f, square: f32, to: vec3f) -> vec3f {
    let along = 1.0 + 2.0 * dot(to, p);
    return ((along + square) * to + (1.0 - dot(to, to)) * p) / (along + dot(to, to) * square);
}

// The angle at its centre between two sides of a polygon.
fn side_angle(sides: f32) -> f32 {
    return TAU / max(round(sides), 3.0);
}

// From the origin to the centre of the next tile, where polygons of p sides meet q to a corner.
fn tile_distance(p: f32, q: f32) -> f32 {
    let excess = cos(side_angle(p)) + cos(side_angle(q));
    return select(1.0, sqrt(excess / (1.0 + cos(side_angle(q)))), excess > 0.0);
}
