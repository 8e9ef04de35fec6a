// Parts the plane along both axes.

override splits_x: f32 = 0.0;
override splits_y: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let gap = vec2f(splits_x, splits_y);
    return w * (p + select(gap, -gap, p < vec2f(0.0)));
}
