// Bends the plane along a sine wave.
override height: f32 = 0.2;
override waves: i32 = 3;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * vec2f(p.x, p.y + height * sin(f32(waves) * PI * p.x));
}
