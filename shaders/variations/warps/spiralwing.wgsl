// Winds the plane into a wing: x² is the angle, and sin y² over the squared radius is the distance.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * sin(p.y * p.y) / (dot(p, p) + TINY) * cis(p.x * p.x);
}
