// Half the square of the point as a complex number.

fn variation(p: vec2f, w: f32) -> vec2f {
    return 0.5 * w * cmul(p, p);
}
