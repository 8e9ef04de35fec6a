// A horseshoe that can be stretched along each axis and, with `sine`, rippled. `mode` 0 to 4 spaces the ripples evenly,
// exponentially, by reciprocals, by logarithms or by angle.

override unicorngaloshen_mult_x: f32 = 1.0;
override unicorngaloshen_mult_y: f32 = 1.0;
override unicorngaloshen_sine: f32 = 0.0;
override unicorngaloshen_sin_x_amplitude: f32 = 1.0;
override unicorngaloshen_sin_x_freq: f32 = 0.1;
override unicorngaloshen_sin_y_amplitude: f32 = 2.0;
override unicorngaloshen_sin_y_freq: f32 = 0.2;
override unicorngaloshen_mode: f32 = 0.0;

fn ripple_places(p: vec2f) -> vec2f {
    if unicorngaloshen_mode <= 0.0 {
        return p;
    } else if unicorngaloshen_mode <= 1.0 {
        return exp(-p);
    } else if unicorngaloshen_mode <= 2.0 {
        return 1.0 / p;
    } else if unicorngaloshen_mode <= 3.0 {
        return vec2f(1.0, unicorngaloshen_sin_y_amplitude) * log(abs(p));
    }
    return vec2f(bearing(p), angle(p));
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let amplitude = vec2f(unicorngaloshen_sin_x_amplitude, unicorngaloshen_sin_y_amplitude);
    let frequency = PI * vec2f(unicorngaloshen_sin_x_freq, unicorngaloshen_sin_y_freq);
    let rippled = vec2f(1.0, 2.0) + amplitude * sin(frequency * ripple_places(p));
    let stretch = vec2f(unicorngaloshen_mult_x, unicorngaloshen_mult_y);
    let folded = vec2f((p.x - p.y) * (p.x + stretch.y * p.y), p.x * p.y) / sqrt(dot(stretch, p * p) + TINY);
    return w * select(amplitude, rippled, unicorngaloshen_sine > 0.0) * folded;
}
