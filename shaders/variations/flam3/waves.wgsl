// Ripples each coordinate by the other. The xform's own affine gives amplitudes and wavelengths.

fn ripple(x: f32, size: f32) -> f32 {
    let frequency = 1.0 / (size * size + EPSILON);
    // A wave finer than f32 can resolve is, in effect, a random phase.
    let too_fine = frequency > 1e6;
    return sin(x * select(frequency, 0.0, too_fine) + random() * select(0.0, TAU, too_fine));
}

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * (p + vec2f(coef_c * ripple(p.y, coef_e), coef_d * ripple(p.x, coef_f)));
}
