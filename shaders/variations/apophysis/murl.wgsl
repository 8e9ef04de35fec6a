// Curl with any number of lobes: z / (1 + c zⁿ), where n is `power`.

override murl_c: f32 = 0.0;
override murl_power: f32 = 2.0; //! rounded

fn variation(p: vec2f, w: f32) -> vec2f {
    let strength = murl_c / select(murl_power - 1.0, 1.0, murl_power == 1.0);
    let raised = pow(dot(p, p), 0.5 * murl_power) * cis(murl_power * angle(p));
    return w * (1.0 + strength) * cdiv(p, vec2f(1.0, 0.0) + strength * raised);
}
