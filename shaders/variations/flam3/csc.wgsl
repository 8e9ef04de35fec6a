// The complex cosecant. In Chaotica's formula the point is first scaled by π/2, and y is flipped.

fn variation(p: vec2f, w: f32) -> vec2f {
    let q = select(p, 0.5 * PI * p, CHAOTICA);
    let z = vec2f(q.x, saturate_exponent(q.y, 710.0));
    let value = w * crecip(csin(z));
    return select(value, conj(value), CHAOTICA);
}
