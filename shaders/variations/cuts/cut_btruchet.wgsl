// Keeps the lines of Truchet tiles, which hold a crossing or two arcs.
//! uses: discard_sum stencil exact far_cells java_random seed_offset
//! ignores fields

override cut_btruchet_mode: i32 = 1;
override cut_btruchet_width: f32 = 2.0;
override cut_btruchet_seed: f32 = 1000.0;
override cut_btruchet_zoom: f32 = 10.0;
override cut_btruchet_invert: i32 = 0;

// From -1 to 1. Far from the origin a tile's number overflows, and all tiles are alike.
fn tile_hash(cell: vec2i) -> f32 {
    let overflows = abs(10000.0 * f32(cell.x) + f32(cell.y)) > 2147483647.0;
    let limit = select(0x7fffffffu, 0x80000000u, cell.x < 0);
    let number = select(10000u * bitcast<u32>(cell.x) + bitcast<u32>(cell.y), limit, overflows);
    let n = number ^ (number << 13u);
    return f32(bitcast<i32>(n * (n * n * 15731u + 789221u) + 1376312589u)) / 2147483648.0;
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_btruchet_mode, 0.5);
    let place = place_at(cut_btruchet_zoom * at, seed_offset(cut_btruchet_seed));
    let kind = tile_hash(place.cell);
    var q = 2.0 * place.within - 1.0;
    q.x = negate_if(q.x, kind >= 0.67);
    let from_arc = abs(min(length(q - 1.0), length(q + 1.0)) - 1.0);
    let from_line = select(from_arc, min(abs(q.x), abs(q.y)), kind < 0.33);
    let width = 0.005 * cut_btruchet_zoom * clamp(cut_btruchet_width, 0.5, 5.0);
    return cut(p, w, at, from_line / width >= 1.0, cut_btruchet_invert);
}
