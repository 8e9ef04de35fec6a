// For the grids of displaced points.

// How far a point is displaced, from -½ to ½. The key seeds two of Marsaglia's multiply-with-carry generators, as in
// JWildfire, and only their first number is used.
fn grid_jitter(key: i32) -> f32 {
    let low = (key << 16u) >> 16u;
    let drawn = ((36969 * (key & 0xffff) + (low >> 16u)) << 16u) + low;
    return 0.5 - abs(f32(drawn)) / 2147483648.0;
}
