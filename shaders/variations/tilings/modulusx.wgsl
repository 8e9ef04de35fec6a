// Moves the point along x by `shift` and wraps it into the strip between ±`x`.
//! uses: wrap_around

override modulusx_x: f32 = 1.0;
override modulusx_shift: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * vec2f(wrap_around(p.x, modulusx_x, modulusx_shift), p.y);
}
