// Thomas Wang's hash of a whole number, onto [0, 1]. Its shifts keep the sign, as they do in JWildfire.
fn wang_hash(n: i32) -> f32 {
    let spread = 9 * (n ^ 61 ^ (n >> 16u));
    let mixed = 0x27d4eb2d * (spread ^ (spread >> 4u));
    return f32(mixed ^ (mixed >> 15u)) / 2147483648.0;
}
