// Bends the plane into nested crescents that touch at the origin.

fn variation(p: vec2f, w: f32) -> vec2f {
    let direction = cis(p.x).yx;
    return w * (cosh(p.y) + 1.0) * direction.x * direction.x * direction;
}
