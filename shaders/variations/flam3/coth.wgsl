// The conjugate of the complex hyperbolic cotangent. In Chaotica's formula the point is first scaled by π/4.

fn variation(p: vec2f, w: f32) -> vec2f {
    let q = select(p, 0.25 * PI * p, CHAOTICA);
    let z = vec2f(saturate_exponent(q.x, 355.0), q.y);
    return w * conj(cdiv(ccosh(z), csinh(z)));
}
