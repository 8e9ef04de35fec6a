// The complex secant. In Fractorium's flames the point is first scaled by π.

fn variation(p: vec2f, w: f32) -> vec2f {
    let q = select(p, PI * p, FRACTORIUM);
    let z = vec2f(q.x, saturate_exponent(q.y, 710.0));
    return w * crecip(ccos(z));
}
