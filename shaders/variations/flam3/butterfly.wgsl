// Pinches the plane to nothing along both axes, which leaves four wings.

fn variation(p: vec2f, w: f32) -> vec2f {
    let tall = vec2f(p.x, 2.0 * p.y);
    return w * (4.0 / sqrt(3.0 * PI)) * sqrt(abs(p.x * p.y) / (dot(tall, tall) + EPSILON)) * tall;
}
