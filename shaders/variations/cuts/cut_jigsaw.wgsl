// Cuts out the pieces of a jigsaw puzzle, and leaves the gaps between them. `time` slides it along x.
//! uses: discard_sum stencil exact far_cells sine_hash
//! ignores fields

override cut_jigsaw_seed: f32 = 1000.0;
override cut_jigsaw_time: f32 = 0.0;
override cut_jigsaw_mode: i32 = 1;
override cut_jigsaw_zoom: f32 = 4.0;
override cut_jigsaw_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_jigsaw_mode, 0.5);
    let place = place_at(cut_jigsaw_zoom * at, vec2f(cut_jigsaw_time, 0.0));
    let cell = place.cell + 1;
    let q = place.within - 0.5;
    // A cell holds one diagonal edge, and q is nearer to the piece about this corner.
    let diagonal = vec2f(cell & vec2i(1)) - 0.5;
    let corner = select(diagonal, -diagonal, dot(diagonal, q) < 0.0);
    let body = dot(abs(q - corner), vec2f(0.7)) - 0.65;
    let knob = distance(q, 0.2 * corner) - 0.2;
    let ringed = (cell_hash(cell, vec2f(27.0, 57.0), 1e5) - 0.5) * corner.x < 0.0;
    let piece = select(body, max(body, 0.1 - knob), ringed);
    return cut(p, w, at, min(piece, knob) < 0.0008, cut_jigsaw_invert);
}
