// Waves2 in which each period of the wave along y has a random strength, which drifts by `yfact`. With `cont` a period
// is either on or off.
//! uses: banded_waves exact sine_hash
//! ignores fields

override waves4_scalex: f32 = 0.05;
override waves4_scaley: f32 = 0.05;
override waves4_freqx: f32 = 7.0;
override waves4_freqy: f32 = 13.0;
override waves4_cont: i32 = 0;
override waves4_yfact: f32 = 0.1;

fn variation(p: vec2f, w: f32) -> vec2f {
    let phases = vec2f(waves4_freqx, waves4_freqy) * p.yx;
    let strength = band_strength(floor(phases.x / TAU), waves4_yfact * p.y, waves4_cont > 0);
    return w * (p + vec2f(strength * waves4_scalex, waves4_scaley) * sin(phases));
}
