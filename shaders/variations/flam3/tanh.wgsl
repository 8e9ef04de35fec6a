// The complex hyperbolic tangent.

fn variation(p: vec2f, w: f32) -> vec2f {
    let z = vec2f(saturate_exponent(p.x, 355.0), p.y);
    return w * cdiv(csinh(z), ccosh(z));
}
