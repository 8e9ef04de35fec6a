// The complex secant. In Chaotica's formula the point is first scaled by π.

fn variation(p: vec2f, w: f32) -> vec2f {
    let q = select(p, PI * p, CHAOTICA);
    let z = vec2f(q.x, saturate_exponent(q.y, 710.0));
    return w * crecip(ccos(z));
}
