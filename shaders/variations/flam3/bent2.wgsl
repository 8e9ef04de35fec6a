// Scales the negative half of each axis.

override bent2_x: f32 = 1.0;
override bent2_y: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * select(p, p * vec2f(bent2_x, bent2_y), p < vec2f(0.0));
}
