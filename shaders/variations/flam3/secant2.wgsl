// Keeps x and takes y from the secant of the radius, with the gap between its branches closed.

fn variation(p: vec2f, w: f32) -> vec2f {
    let c = cos(w * length(p));
    return w * vec2f(p.x, 1.0 / c - select(1.0, -1.0, c < 0.0));
}
