// The hash by which Fractorium's variations give each point of a grid a repeatable random number in [0, 1):
// fract(43758.5453 × sin(12.9898 x + 78.233 y + seed)). These functions need `exact` and `sine_hash` as well.

fn hash_rates() -> vec2f {
    return decimals(12.9898, 78.233);
}

fn seeded_hash(phase: u32, seed: f32) -> f32 {
    return phase_hash(phase + phase_of(1, seed), exact(43758.0, 0.5453));
}

// The hash of the point `origin + axes × cell`. The cell is whole, and all else must be constants or parameters.
fn lattice_hash(cell: vec2f, axes: mat2x2f, origin: vec2f, seed: f32) -> f32 {
    return seeded_hash(cell_phase(vec2i(cell), hash_rates() * axes), seed + dot(hash_rates(), origin));
}

// The same for a square grid.
fn grid_hash(cell: vec2f, spacing: f32, origin: vec2f, seed: f32) -> f32 {
    return lattice_hash(cell, mat2x2f(spacing, 0.0, 0.0, spacing), origin, seed);
}

// The hash of the squared coordinates of a cell's centre, which mirroring in either axis does not change.
fn mirrored_grid_hash(cell: vec2f, side: f32, seed: f32) -> f32 {
    return grid_hash(cell * (cell + 1.0), side * side, vec2f(0.25 * side * side), seed);
}
