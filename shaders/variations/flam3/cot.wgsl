// The complex cotangent. In Chaotica's formula the point is first scaled by π/4, and y is flipped.

fn variation(p: vec2f, w: f32) -> vec2f {
    let q = select(p, 0.25 * PI * p, CHAOTICA);
    let z = vec2f(q.x, saturate_exponent(q.y, 355.0));
    let value = w * cdiv(ccos(z), csin(z));
    return select(value, conj(value), CHAOTICA);
}
