// For the variations that let the user change the constants of a hyperbolic tiling.

// The angles that a side spans at the centre of a tile, and that a tile takes up at a corner. Both `half_turns` are 2
// in a true tiling by p-gons that meet q at a corner.
fn free_tile_angles(p: f32, q: f32, half_turns: vec2f) -> vec2f {
    return PI * half_turns / max(floor(vec2f(p, q) + 0.5), vec2f(3.0));
}

// The distance from the middle tile's centre to its neighbours'. The last three arguments are 1 in a true tiling.
fn free_tile_stride(angles: vec2f, bias: f32, scale: f32, base: f32) -> f32 {
    let excess = (bias - cos(angles.x)) / (cos(angles.x) + cos(angles.y));
    return select(1.0, scale * inverseSqrt(base + excess), excess > 0.0);
}
