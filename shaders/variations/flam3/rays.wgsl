// Streaks of random length, longest near the origin.

fn variation(p: vec2f, w: f32) -> vec2f {
    let reach = w * w * tan(PI * w * random()) / (dot(p, p) + EPSILON);
    return reach * vec2f(cos(p.x), sin(p.y));
}
