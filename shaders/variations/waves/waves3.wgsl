// Waves2 whose waves swell and fade, at the frequencies `sx_freq` and `sy_freq`.
//! ignores fields

override waves3_scalex: f32 = 0.05;
override waves3_scaley: f32 = 0.05;
override waves3_freqx: f32 = 7.0;
override waves3_freqy: f32 = 13.0;
override waves3_sx_freq: f32 = 0.0;
override waves3_sy_freq: f32 = 2.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let swell = 0.5 + 0.5 * sin(vec2f(waves3_sx_freq, waves3_sy_freq) * p.yx);
    return w * (p + vec2f(waves3_scalex, waves3_scaley) * swell * sin(vec2f(waves3_freqx, waves3_freqy) * p.yx));
}
