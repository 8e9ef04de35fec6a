// The complex hyperbolic sine. In Chaotica's formula the point is first scaled by π/4.

fn variation(p: vec2f, w: f32) -> vec2f {
    let q = select(p, 0.25 * PI * p, CHAOTICA);
    return w * csinh(q);
}
