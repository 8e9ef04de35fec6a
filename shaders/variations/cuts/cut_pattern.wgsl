// Cuts out tiles of nested waves, each column turned against the last.
//! uses: discard_sum stencil exact
//! ignores fields

override cut_pattern_seed: f32 = 1000.0;
override cut_pattern_mode: i32 = 1;
override cut_pattern_time: f32 = 0.9;
override cut_pattern_zoom: f32 = 0.5;
override cut_pattern_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_pattern_mode, 0.5);
    let tile = fract(2.0 * cut_pattern_zoom * at) - 0.5;
    let odd_column = fract(cut_pattern_zoom * at.x) >= 0.5;
    let q = 0.5 + conj(select(tile, -tile, odd_column).yx);
    let ripple = cos(TAU * sin(3.0 * PI * q.x) + sin(15.0 * PI * q.y));
    let fine = sin(5.0 * PI * q.y + wrapped(cut_pattern_time) + ripple);
    let coarse = sin(PI * q.y + sin(5.0 * PI * q.x));
    let height = sin(distance(q, vec2f(0.0, 5.0)) * fine * coarse);
    return cut(p, w, at, dot(cis(TAU * height), vec2f(0.9, 0.7)) > 0.0, cut_pattern_invert);
}
