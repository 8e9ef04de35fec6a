// Parts the plane along both axes, with rounded edges.
//! carries z

override separation_x: f32 = 0.0;
override separation_xinside: f32 = 0.0;
override separation_y: f32 = 0.0;
override separation_yinside: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let gap = vec2f(separation_x, separation_y);
    let distance = sqrt(p * p + gap * gap);
    return w * (select(-distance, distance, p > vec2f(0.0)) - vec2f(separation_xinside, separation_yinside) * p);
}
