// Cuts out random letters of an unknown script, in several sizes.
//! uses: discard_sum stencil exact far_cells java_random seed_offset sine_hash
//! ignores fields

override cut_alientext_seed: f32 = 1000.0;
override cut_alientext_mode: i32 = 1;
override cut_alientext_subdivisions: i32 = 3;
override cut_alientext_zoom: f32 = 1.0;
override cut_alientext_invert: i32 = 0;

fn text_hash(phase: u32) -> f32 {
    return phase_hash(phase, exact(2398.0, 0.5453));
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = corner_probe(p, cut_alientext_mode);
    let place = place_at(cut_alientext_zoom * at, vec2f(seed_offset(cut_alientext_seed).x, 0.0));
    let k = decimals(129.9898, 4.1414);
    let shift = phase_of(1, decimal(454.4543) * (k.x + k.y));
    var letters = 4;
    var splits = true;
    for (var level = 0; level < clamp(cut_alientext_subdivisions, 0, 4); level++) {
        let blocks = 2 << u32(level);
        splits = splits && text_hash(cell_phase(subdivided(place, blocks).cell, k / f32(blocks)) + shift) <= 0.3;
        letters = select(letters, 4 * blocks, splits);
    }
    let letter = subdivided(place, letters);
    let pixel = vec2i(7.0 * letter.within);
    let in_margin = any(pixel == vec2i(0)) || any(pixel >= vec2i(6));
    let odd = (pixel & vec2i(1)) == vec2i(1);
    let inked = all(odd) || (any(odd) && text_hash(cell_phase(7 * letter.cell + pixel, k)) >= 0.5);
    return corner_cut(p, w, at, cut_alientext_mode, !in_margin && inked, cut_alientext_invert);
}
