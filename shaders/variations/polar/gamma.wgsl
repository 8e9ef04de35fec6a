// Unrolls the plane into a band: x is the logarithm of the gamma function of the radius, and y is the angle.
//! ignores fields

// By Stirling's series at x + 4, where two terms are enough, and Γ(x + 1) = x Γ(x).
fn log_gamma(x: f32) -> f32 {
    let far = x + 4.0;
    let steps = (x + vec4f(0.0, 1.0, 2.0, 3.0)) / far;
    let series = (1.0 / 12.0 - 1.0 / (360.0 * far * far)) / far;
    return (x - 0.5) * log(far) - far + 0.5 * log(TAU) + series - log(steps.x * steps.y * steps.z * steps.w);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * vec2f(log_gamma(length(p)), angle(p));
}
