// Ignores the point and draws a double spiral between (±1, 0) through the origin. `a` sets how tightly it winds.

override tanh_spiral_a: f32 = 4.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let along = TAU * random() - PI;
    let around = cis(tanh_spiral_a * along);
    return w / (cosh(along) + around.x) * vec2f(sinh(along), around.y);
}
