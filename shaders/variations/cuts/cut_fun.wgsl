// Cuts out half of the squares of a grid at random, and rounds the corners of what is left.
//! uses: discard_sum stencil exact far_cells java_random seed_offset sine_hash
//! ignores fields

override cut_fun_seed: f32 = 1000.0;
override cut_fun_mode: i32 = 1;
override cut_fun_zoom: f32 = 10.0;
override cut_fun_invert: i32 = 0;

fn is_cut(cell: vec2i) -> bool {
    return cell_hash(cell, decimals(12.9898, 78.233), exact(43758.0, 0.5453)) >= 0.5;
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = corner_probe(p, cut_fun_mode);
    let place = place_at(cut_fun_zoom * at, seed_offset(cut_fun_seed));
    let across = place.cell + select(vec2i(-1), vec2i(1), place.within > vec2f(0.5));
    let beside = is_cut(vec2i(across.x, place.cell.y)) && is_cut(vec2i(place.cell.x, across.y));
    let rounded_off = length(place.within - 0.5) > 0.505 && beside && is_cut(across);
    return corner_cut(p, w, at, cut_fun_mode, is_cut(place.cell) || rounded_off, cut_fun_invert);
}
