// The ratio of the distances to (-1, 0) and (1, 0) becomes the radius, and half the angle between those two the angle.

fn variation(p: vec2f, w: f32) -> vec2f {
    let left = p + vec2f(1.0, 0.0);
    let right = p - vec2f(1.0, 0.0);
    return w * length(left) / length(right) * cis(0.5 * angle(cmul(right, conj(left))));
}
