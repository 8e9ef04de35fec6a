// Reflects p in a circle about the origin, with a chance that starts at `contrast` and falls off with distance.
fn sometimes_invert(p: vec2f, radius: f32, contrast: f32, falloff: f32) -> vec2f {
    let ratio = radius * radius / dot(p, p);
    return select(ratio * p, p, random() > contrast * pow(ratio, 0.5 * falloff));
}
