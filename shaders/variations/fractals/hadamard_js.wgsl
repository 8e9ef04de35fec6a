// A random one of three maps that together draw the fractal pattern of a Hadamard matrix.
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    let turned = select(vec2f(-p.y - 1.0, p.x), vec2f(p.y, -p.x - 1.0), random() < 0.666);
    return 0.5 * w * select(turned, p, random() < 0.333);
}
