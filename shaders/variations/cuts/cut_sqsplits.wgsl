// Cuts two opposite quarters out of each square of a grid. With `time`, neighbours turn opposite ways.
//! uses: discard_sum stencil
//! ignores fields

override cut_sqsplits_seed: f32 = 1000.0;
override cut_sqsplits_mode: i32 = 1;
override cut_sqsplits_time: f32 = 0.9;
override cut_sqsplits_zoom: f32 = 2.0;
override cut_sqsplits_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_sqsplits_mode, 0.5);
    let cell = vec2i(floor(cut_sqsplits_zoom * at));
    let q = fract(cut_sqsplits_zoom * at) - 0.5;
    let turn = negate_if(diamond_angle(q.yx) / 3.15, ((cell.x + cell.y) & 1) == 0);
    let phase = fract(turn + fract(0.7 * cut_sqsplits_time));
    let sharpness = 180.0 * length(q);
    let edges = saturate((phase - 0.5) * sharpness) + saturate(1.0 - phase * sharpness);
    return cut(p, w, at, edges < 1.0, cut_sqsplits_invert);
}
