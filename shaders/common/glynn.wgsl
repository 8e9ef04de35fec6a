// Reflects p in a circle about the origin, with a chance that starts at `contrast` and falls off with distance.
fn sometimes_invert(p: vec2f, radius: f32, contrast: f32, falloff: f32) -> vec2f {
    let ratio = radius * radius / dot(p, p);
    // JWildfire keeps the radius's sign. A negative one with a fractional falloff reflects every point.
    let nearness = select(pow(ratio, 0.5 * falloff), pow(radius / length(p), falloff), JWILDFIRE);
    let always = JWILDFIRE && radius < 0.0 && fract(falloff) != 0.0;
    return select(ratio * p, p, random() > contrast * nearness && !always);
}
