// Compresses and thins the plane along each axis, like a sound wave, `x_freq` and `y_freq` times in a unit.
//! ignores fields

override pressure_wave_x_freq: f32 = 1.0;
override pressure_wave_y_freq: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let rate = TAU * vec2f(pressure_wave_x_freq, pressure_wave_y_freq);
    // A frequency of 0 means no wave, except in JWildfire.
    let still = rate == vec2f(0.0);
    return w * (p + select(sin(rate * p) / rate, select(vec2f(0.0), sin(p), JWILDFIRE), still));
}
