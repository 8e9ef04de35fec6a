// Makes x from the distance to the origin and y from the direction, which winds repeated copies into spirals.
//! ignores fields

override atan2_spirals_r_mult: f32 = 1.5;
override atan2_spirals_r_add: f32 = 1.0;
override atan2_spirals_xy2_mult: f32 = 1.125;
override atan2_spirals_xy2_add: f32 = 0.132;
override atan2_spirals_x_mult: f32 = 2.0;
override atan2_spirals_x_add: f32 = 0.25;
override atan2_spirals_yx_div: f32 = 1.0;
override atan2_spirals_yx_add: f32 = 0.0;
override atan2_spirals_yy_div: f32 = 1.25;
override atan2_spirals_yy_add: f32 = 0.0;
override atan2_spirals_sin_add: f32 = 0.0;
override atan2_spirals_y_mult: f32 = 1.0;
override atan2_spirals_r_power: f32 = 0.5;
override atan2_spirals_x2y2_power: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let square = dot(p, p);
    let rise = atan2_spirals_r_mult * pow(square, atan2_spirals_r_power) + atan2_spirals_r_add;
    let run = atan2_spirals_xy2_mult * pow(square, atan2_spirals_x2y2_power) + atan2_spirals_xy2_add;
    let across = PI - atan2_spirals_x_mult * atan2(rise, run) - atan2_spirals_x_add;
    let squeezed = p / vec2f(atan2_spirals_yx_div, atan2_spirals_yy_div);
    let seen = squeezed + vec2f(atan2_spirals_yx_add, atan2_spirals_yy_add);
    return w * vec2f(negate_if(across, p.x < 0.0), atan2_spirals_y_mult * sin(angle(seen) + atan2_spirals_sin_add));
}
