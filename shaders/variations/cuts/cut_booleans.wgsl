// Cuts a grid of small squares by the XOR, AND or OR (types 0 to 2) of their coordinates.
//! uses: discard_sum stencil exact far_cells java_random seed_offset sine_hash
//! ignores fields

override cut_booleans_seed: f32 = 1000.0;
override cut_booleans_mode: i32 = 1;
override cut_booleans_type: i32 = 0;
override cut_booleans_zoom: f32 = 250.0;
override cut_booleans_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = corner_probe(p, cut_booleans_mode);
    let below = place_at(cut_booleans_zoom * at, seed_offset(cut_booleans_seed)).cell;
    let cell = select(below, below + 1, below < vec2i(0));
    var mixed = cell.x ^ cell.y;
    if cut_booleans_type >= 1 {
        mixed = select(cell.x | cell.y, cell.x & cell.y, cut_booleans_type == 1);
    }
    return corner_cut(p, w, at, cut_booleans_mode, bitcast<i32>(phase_of(mixed, 1.0)) > 0, cut_booleans_invert);
}
