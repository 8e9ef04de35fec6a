// The sines of the coordinates over the cosine of y.

fn variation(p: vec2f, w: f32) -> vec2f {
    return sin(p) * (w / cos(p.y));
}
