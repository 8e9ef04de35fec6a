// Cuts out wavy chevrons that swell and thin along x.
//! uses: discard_sum stencil
//! ignores fields

override cut_sincos_seed: f32 = 1000.0;
override cut_sincos_mode: i32 = 1;
override cut_sincos_time: f32 = 0.9;
override cut_sincos_zoom: f32 = 0.5;
override cut_sincos_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_sincos_mode, 0.5);
    let x = cut_sincos_zoom * at.x + 1.5;
    let y = 1.5 * (cut_sincos_zoom * at.y + 0.15 * cos(10.0 * x));
    let stripe = 7.3 * (x + abs(y)) - fract(3.65 * cut_sincos_time);
    return cut(p, w, at, abs(fract(stripe) - 0.5) < 0.3 + 0.2 * sin(3.0 * x), cut_sincos_invert);
}
