// Cuts a web of crossing logarithmic spirals, which `time` moves along.
//! uses: discard_sum stencil
//! ignores fields

override cut_web_seed: f32 = 1000.0;
override cut_web_time: f32 = 0.0;
override cut_web_mode: i32 = 1;
override cut_web_thick: f32 = 0.05;
override cut_web_invert: i32 = 1;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_web_mode, 1.0);
    let logarithm = vec2f(log(0.5 * length(at)), diamond_angle(at)) * (5.0 / PI);
    let phase = cmul(logarithm, vec2f(1.0, 4.0)) + cut_web_time % 2.0;
    let from_thread = abs(2.0 * fract(0.5 * phase) - 1.0) - clamp(cut_web_thick, 0.0, 0.9);
    let softness = 0.05 * logarithm.x;
    return cut(p, w, at, any(from_thread / softness > vec2f(-0.5)), cut_web_invert);
}
