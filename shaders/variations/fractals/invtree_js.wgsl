// A random one of three maps that together draw a tree: one halves the plane, and two invert its coordinates.
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    let inverted = select(vec2f(p.x, 1.0), vec2f(1.0, p.y), random() < 0.666) / (p + 1.0);
    return w * select(inverted, 0.5 * p, random() < 0.333);
}
