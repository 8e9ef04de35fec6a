// Winds the plane into layers of a spiral: x gives the radius, and the squared distance the angle.

override layered_spiral_radius: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * layered_spiral_radius * p.x * cis(dot(p, p));
}
