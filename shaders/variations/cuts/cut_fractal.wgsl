// Cuts out a Kaliset, a fractal of folds and inversions whose constant circles with `time`.
//! uses: discard_sum stencil
//! ignores fields

override cut_fractal_seed: f32 = 0.0;
override cut_fractal_mode: i32 = 1;
override cut_fractal_time: f32 = 0.0;
override cut_fractal_iters: i32 = 30;
override cut_fractal_zoom: f32 = 1.0;
override cut_fractal_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_fractal_mode, 0.5);
    let constant = 0.15 * vec2f(cos(cut_fractal_time + 1.5), sin(cut_fractal_time + 1.8)) - 0.25;
    var z = cut_fractal_zoom * at.yx;
    for (var i = 0; i < clamp(cut_fractal_iters, 1, 100); i++) {
        z = 0.5 * abs(z) / dot(z, z) + constant;
    }
    return cut(p, w, at, dot(z, z) > 0.26, cut_fractal_invert);
}
