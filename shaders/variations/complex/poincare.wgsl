// Inverts the point in two circles in turn. Each crosses the unit circle at right angles, and is given by its radius
// and its direction. The size of the weight does not matter.

override poincare_c1r: f32 = 1.0;
override poincare_c1a: f32 = -1.0;
override poincare_c2r: f32 = 1.0;
override poincare_c2a: f32 = 1.0;

fn invert(p: vec2f, radius: f32, direction: f32) -> vec2f {
    let centre = sqrt(1.0 + radius * radius) * cis(direction);
    let offset = p - centre;
    return centre + radius * radius * offset / (dot(offset, offset) + TINY);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    return invert(invert(p, poincare_c1r, poincare_c1a), poincare_c2r, poincare_c2a);
}
