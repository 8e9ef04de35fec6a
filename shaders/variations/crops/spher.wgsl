// Keeps the points outside the unit circle and inverts half of them into it. Those that start inside go to the origin.

fn variation(p: vec2f, w: f32) -> vec2f {
    let square = dot(p, p);
    return select(vec2f(0.0), w * select(p, p / square, random() < 0.5), square > 1.0);
}
