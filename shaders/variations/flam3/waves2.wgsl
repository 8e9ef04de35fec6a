// Ripples each coordinate by the other.

override waves2_freqx: f32 = 0.0;
override waves2_scalex: f32 = 0.0;
override waves2_freqy: f32 = 0.0;
override waves2_scaley: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * (p + vec2f(waves2_scalex, waves2_scaley) * sin(vec2f(waves2_freqx, waves2_freqy) * p.yx));
}
