// Ripples each coordinate by a broken sawtooth of the other.
//! ignores fields

override waves23_scalex: f32 = 0.05;
override waves23_scaley: f32 = 0.05;
override waves23_freqx: f32 = 7.0;
override waves23_freqy: f32 = 13.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let phase = fract(vec2f(waves23_freqx, waves23_freqy) / TAU * p.yx);
    return w * (p + vec2f(waves23_scalex, waves23_scaley) * select(phase, 0.5 - phase, phase > vec2f(0.5)));
}
