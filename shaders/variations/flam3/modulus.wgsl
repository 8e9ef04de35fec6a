// Wraps the plane into a rectangle of half-widths x and y.

override modulus_x: f32 = 0.0;
override modulus_y: f32 = 0.0;

fn wrap(x: f32, half: f32) -> f32 {
    let below = x <= half;
    let wrapped = (negate_if(x, below) + half) % (2.0 * half) - half;
    return select(negate_if(wrapped, below), x, abs(x) <= half);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * vec2f(wrap(p.x, modulus_x), wrap(p.y, modulus_y));
}
