// Noise from 0 to 1 that blends the hashes of a cell's corners.
//! uses: exact sine_hash far_cells

fn corner_hash(cell: vec2i) -> f32 {
    return cell_hash(cell, decimals(12.9898, 78.233), exact(43758.0, 0.5453123));
}

fn cell_noise(place: Place) -> f32 {
    let share = place.within * place.within * (3.0 - 2.0 * place.within);
    let below = mix(corner_hash(place.cell), corner_hash(place.cell + vec2i(1, 0)), share.x);
    let above = mix(corner_hash(place.cell + vec2i(0, 1)), corner_hash(place.cell + 1), share.x);
    return mix(below, above, share.y);
}
