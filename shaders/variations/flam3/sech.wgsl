// The complex hyperbolic secant. In Chaotica's formula the point is first scaled by π/4, and y is flipped.

fn variation(p: vec2f, w: f32) -> vec2f {
    let q = select(p, 0.25 * PI * p, CHAOTICA);
    let z = vec2f(saturate_exponent(q.x, 710.0), q.y);
    let value = w * crecip(ccosh(z));
    return select(value, conj(value), CHAOTICA);
}
