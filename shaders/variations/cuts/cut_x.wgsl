// Cuts out an endless diagonal cross.
//! uses: discard_sum stencil
//! ignores fields

override cut_x_mode: i32 = 1;
override cut_x_zoom: f32 = 1.0;
override cut_x_invert: i32 = 0;
override cut_x_size: f32 = 0.1;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_x_mode, 0.5);
    let q = abs(cut_x_zoom * at);
    let from_diagonal = sqrt(0.5) * abs(q.x - q.y);
    return cut(p, w, at, from_diagonal < cut_x_size + 0.00176, cut_x_invert);
}
