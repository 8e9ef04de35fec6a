// Rolls the plane up: x becomes the angle from the y axis, and y the logarithm of the radius.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w / TAU * cexp(p.yx).yx;
}
