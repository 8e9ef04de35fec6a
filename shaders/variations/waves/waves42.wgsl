// Waves2 in level bands, `freqx2` to a unit, each of a random strength that drifts by `yfact`. With `cont` a band is
// either on or off.
//! uses: banded_waves exact sine_hash
//! ignores fields

override waves42_scalex: f32 = 0.05;
override waves42_scaley: f32 = 0.05;
override waves42_freqx: f32 = 7.0;
override waves42_freqy: f32 = 13.0;
override waves42_cont: i32 = 0;
override waves42_yfact: f32 = 0.1;
override waves42_freqx2: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let strength = band_strength(floor(waves42_freqx2 * p.y), waves42_yfact * p.y, waves42_cont > 0);
    let wave = sin(vec2f(waves42_freqx, waves42_freqy) * p.yx);
    return w * (p + vec2f(strength * waves42_scalex, waves42_scaley) * wave);
}
