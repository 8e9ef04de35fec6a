// How far a seed moves a pattern: a random share of itself along each axis.
//! uses: java_random
fn seed_offset(seed: f32) -> vec2f {
    var state = java_seeded(i32(seed));
    let x = java_double(&state);
    return trunc(seed) * vec2f(x, java_double(&state));
}
