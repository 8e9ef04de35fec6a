// The complex sine. In Chaotica's formula the point is first scaled by π/2.

fn variation(p: vec2f, w: f32) -> vec2f {
    let q = select(p, 0.5 * PI * p, CHAOTICA);
    return w * csin(q);
}
