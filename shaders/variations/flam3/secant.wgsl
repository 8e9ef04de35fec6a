// Keeps x and takes y from the secant of the radius. flam3 has replaced it by secant2, but old sheep use it.

fn variation(p: vec2f, w: f32) -> vec2f {
    return vec2f(w * p.x, 1.0 / cos(w * length(p)));
}
