// Waves2 with each wave raised to a whole power. With `modex` or `modey`, the wave first swings from 0 to 1.
//! ignores fields

override waves22_scalex: f32 = 0.05;
override waves22_scaley: f32 = 0.05;
override waves22_freqx: f32 = 7.0;
override waves22_freqy: f32 = 13.0;
override waves22_modex: i32 = 0;
override waves22_modey: i32 = 0;
override waves22_powerx: f32 = 2.0;
override waves22_powery: f32 = 2.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let sine = sin(vec2f(waves22_freqx, waves22_freqy) * p.yx);
    let wave = select(sine, 0.5 + 0.5 * sine, vec2i(waves22_modex, waves22_modey) > vec2i(0));
    return w * (p + vec2f(waves22_scalex, waves22_scaley) * pow(wave, trunc(vec2f(waves22_powerx, waves22_powery))));
}
