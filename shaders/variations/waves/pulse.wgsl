// Shifts each coordinate by a sine wave of itself, which gathers the plane into stripes.
//! ignores fields

override pulse_freqx: f32 = 2.0;
override pulse_freqy: f32 = 2.0;
override pulse_scalex: f32 = 1.0;
override pulse_scaley: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * (p + vec2f(pulse_scalex, pulse_scaley) * sin(vec2f(pulse_freqx, pulse_freqy) * p));
}
