// Cuts the bricks out of a wall, and leaves the mortar.
//! uses: discard_sum stencil exact far_cells java_random seed_offset
//! ignores fields

override cut_bricks_seed: f32 = 1000.0;
override cut_bricks_mode: i32 = 1;
override cut_bricks_size: f32 = 0.9;
override cut_bricks_zoom: f32 = 3.0;
override cut_bricks_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = corner_probe(p, cut_bricks_mode);
    let place = place_at(cut_bricks_zoom * at, seed_offset(cut_bricks_seed));
    let q = fract(place.within + vec2f(0.5 * f32(place.cell.y & 1), 0.0)) - 0.5;
    let in_brick = max(abs(q.x), abs(q.y)) < 0.5 * clamp(cut_bricks_size, 0.1, 0.9999);
    return corner_cut(p, w, at, cut_bricks_mode, in_brick, cut_bricks_invert);
}
