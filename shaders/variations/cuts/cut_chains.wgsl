// Cuts out upright rows of links.
//! uses: discard_sum stencil
//! ignores fields

override cut_chains_shiftX: f32 = 0.0;
override cut_chains_shiftY: f32 = 0.0;
override cut_chains_mode: i32 = 1;
override cut_chains_zoom: f32 = 2.5;
override cut_chains_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = corner_probe(p, cut_chains_mode);
    let q = cut_chains_zoom * at + vec2f(cut_chains_shiftX, cut_chains_shiftY);
    let column = sin(15.0 * q.x);
    let height = mix(column + cos(12.0 * q.y), 1.4 * column, 3.0 - 6.0 * column * column);
    return corner_cut(p, w, at, cut_chains_mode, height > -0.25, cut_chains_invert);
}
