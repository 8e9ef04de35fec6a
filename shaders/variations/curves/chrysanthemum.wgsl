// Ignores the point and draws Temple Fay's chrysanthemum curve.
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    let t = 21.0 * PI * random();
    let ripple = sin(2.0 * cos(3.0 * t) - 28.0 * t);
    let notch = sin(17.0 / 3.0 * t) * ripple * ripple;
    return w * (0.5 + 0.5 * sin(2.2 * t) - 0.4 * (notch * notch) * (notch * notch)) * cis(t);
}
