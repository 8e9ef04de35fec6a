// Cuts out dense hyperbolas.
//! uses: discard_sum stencil
//! ignores fields

override cut_yuebing_mode: i32 = 1;
override cut_yuebing_zoom: f32 = 0.25;
override cut_yuebing_invert: i32 = 0;
override cut_yuebing_p1: f32 = 2.0;
override cut_yuebing_p2: f32 = 25.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_yuebing_mode, 0.5);
    let frequency = 10000.0 * cut_yuebing_zoom * cut_yuebing_zoom * sin(0.5 * cut_yuebing_p1) * cut_yuebing_p2;
    return cut(p, w, at, sin(frequency * at.x * at.y) < 0.3, cut_yuebing_invert);
}
