// Cuts out the interference of ripples from `n` points on a circle.
//! uses: discard_sum stencil
//! ignores fields

override cut_kaleido_seed: f32 = 1000.0;
override cut_kaleido_mode: i32 = 1;
override cut_kaleido_time: f32 = 0.0;
override cut_kaleido_n: i32 = 6;
override cut_kaleido_zoom: f32 = 0.5;
override cut_kaleido_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_kaleido_mode, 0.5);
    let count = clamp(cut_kaleido_n, 2, 20);
    let frequency = 100.0 + 10.0 * sin(cut_kaleido_time / 5.0);
    var height = 1.0;
    for (var i = 0; i < count; i++) {
        let source = 0.5 * cis(6.28 * (f32(i) + 0.02 * cut_kaleido_time) / f32(count)).yx;
        height += sin(frequency * distance(cut_kaleido_zoom * at, source));
    }
    return cut(p, w, at, cos(13.0 * height / f32(count)) < 0.0, cut_kaleido_invert);
}
