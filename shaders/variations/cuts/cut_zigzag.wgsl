// Cuts out zigzag bands.
//! uses: discard_sum stencil
//! ignores fields

override cut_zigzag_mode: i32 = 1;
override cut_zigzag_xpar: f32 = 1.0;
override cut_zigzag_ypar: f32 = 2.0;
override cut_zigzag_zoom: f32 = 2.0;
override cut_zigzag_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_zigzag_mode, 0.5);
    let q = cut_zigzag_zoom * vec2f(cut_zigzag_xpar, cut_zigzag_ypar) * at;
    let tile = fract(select(q, vec2f(q.x + 0.5, -q.y), fract(0.5 * q.y) > 0.5));
    return cut(p, w, at, tile.y >= abs(2.0 * tile.x - 1.0) - 0.005, cut_zigzag_invert);
}
