// The complex tangent.

fn variation(p: vec2f, w: f32) -> vec2f {
    let z = vec2f(p.x, saturate_exponent(p.y, 355.0));
    return w * cdiv(csin(z), ccos(z));
}
