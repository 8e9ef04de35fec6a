// The unit ball as a model of hyperbolic space.

// The translation that takes the origin to `to`. `square` is the squared length of p.
fn ball_shift(p: vec3f, square: f32, to: vec3f) -> vec3f {
    let along = 1.0 + 2.0 * dot(to, p);
    return ((along + square) * to + (1.0 - dot(to, to)) * p) / (along + dot(to, to) * square);
}
