// Cuts out the café wall illusion: rows of squares of varying size, which `time` slides opposite ways.
//! uses: discard_sum stencil
//! ignores fields

override cut_tileillusion_time: f32 = 0.0;
override cut_tileillusion_mode: i32 = 1;
override cut_tileillusion_zoom: f32 = 15.0;
override cut_tileillusion_invert: i32 = 0;

fn row_at(y: f32) -> f32 {
    return y + 0.1 * sin(1.6 * y);
}

// The inverse of row_at(), by Newton's method.
fn start_of(row: f32) -> f32 {
    var y = row;
    for (var i = 0; i < 2; i++) {
        y -= (row_at(y) - row) / (1.0 + 0.16 * cos(1.6 * y));
    }
    return y;
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_tileillusion_mode, 0.5);
    let q = clamp(cut_tileillusion_zoom, 0.1, 50.0) * at;
    let row = floor(row_at(q.y));
    let slide = negate_if(cut_tileillusion_time % 2.0, (i32(row) & 1) == 0);
    let column = floor(q.x / (start_of(row + 1.0) - start_of(row)) + slide);
    return cut(p, w, at, fract(row_at(q.y)) <= 0.05 || (i32(column + row) & 1) == 0, cut_tileillusion_invert);
}
