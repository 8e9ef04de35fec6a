// A random one of three mirroring maps that together draw a fractal on three points.
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    let slanted = 0.5 * (1.0 - p.y + vec2f(p.x, -p.x));
    let swapped = select(0.5 * (1.0 - p.yx), p.yx, random() < 0.666);
    return w * select(swapped, slanted, random() < 0.333);
}
