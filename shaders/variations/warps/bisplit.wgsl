// Splits the plane into upright strips, π wide, and flings the points near their borders far out.

fn variation(p: vec2f, w: f32) -> vec2f {
    return 0.1 * w / sin(p.x) * vec2f(cos(p.x) * cos(p.y), -p.y);
}
