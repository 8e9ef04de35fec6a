// The sum of bubble and of boarders, whose frames `x` and `y` split apart. `px` and `py` add a share of the point
// itself.

override splitbrdr_x: f32 = 0.25;
override splitbrdr_y: f32 = 0.25;
override splitbrdr_px: f32 = 0.0;
override splitbrdr_py: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let offset = p - round(p);
    let to_edge = offset / (max(abs(offset.x), abs(offset.y)) + TINY);
    // `x` acts only on two of a frame's four sides.
    let split = vec2f(select(splitbrdr_y, splitbrdr_x, offset.x >= offset.y), splitbrdr_y);
    let framed = p - 0.5 * offset + select(vec2f(0.0), split * to_edge, random() < 0.75);
    return w * (framed + p / (1.0 + 0.25 * dot(p, p))) + vec2f(splitbrdr_px, splitbrdr_py) * p;
}
