// Moves the point along y by `shift` and wraps it into the strip between ±`y`.
//! uses: wrap_around

override modulusy_y: f32 = 1.0;
override modulusy_shift: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * vec2f(p.x, wrap_around(p.y, modulusy_y, modulusy_shift));
}
