// Curl with `power` lobes that do not overlap: z / (1 + c zⁿ)^(2 / n), scaled to keep the point 1 in its place.
//! uses: parameter_limits

override murl2_c: f32 = 0.1;
override murl2_power: f32 = 3.0; //! rounded

fn variation(p: vec2f, w: f32) -> vec2f {
    let strength = clamped_in_fractorium(murl2_c, -1.0, 1.0);
    let power = select(murl2_power, trunc(murl2_power), JWILDFIRE);
    let raised = pow(dot(p, p), 0.5 * power) * cis(power * angle(p));
    let scale = select(pow(1.0 + strength, 2.0 / power), 0.0, strength == -1.0);
    return w * scale * cmul(p, cexp(-2.0 / power * clog(vec2f(1.0, 0.0) + strength * raised)));
}
