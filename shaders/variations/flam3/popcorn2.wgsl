// Jitters each coordinate by the other.

override popcorn2_x: f32 = 0.0;
override popcorn2_y: f32 = 0.0;
override popcorn2_c: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * (p + vec2f(popcorn2_x, popcorn2_y) * sin(tan(popcorn2_c * p.yx)));
}
