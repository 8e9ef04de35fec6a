// The complex secant.

fn variation(p: vec2f, w: f32) -> vec2f {
    let z = vec2f(p.x, saturate_exponent(p.y, 710.0));
    return w * crecip(ccos(z));
}
