// Raises the radius to the sine of the bearing, and swaps the axes.

fn variation(p: vec2f, w: f32) -> vec2f {
    let direction = normalize(p);
    return w * pow(dot(p, p), 0.5 * direction.x) * direction.yx;
}
