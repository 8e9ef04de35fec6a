// The complex hyperbolic secant.

fn variation(p: vec2f, w: f32) -> vec2f {
    let z = vec2f(saturate_exponent(p.x, 710.0), p.y);
    return w * crecip(ccosh(z));
}
