// Pushes the four quadrants apart, and bends each by a power or a logarithm.
//! ignores fields

override corners_x: f32 = 1.0;
override corners_y: f32 = 1.0;
override corners_mult_x: f32 = 1.0;
override corners_mult_y: f32 = 1.0;
override corners_x_power: f32 = 0.75;
override corners_y_power: f32 = 0.75;
override corners_xy_power_add: f32 = 0.0;
override corners_log_mode: f32 = 0.0;
override corners_log_base: f32 = 2.71828;

fn variation(p: vec2f, w: f32) -> vec2f {
    let gain = vec2f(corners_mult_x, corners_mult_y);
    let power = vec2f(corners_x_power, corners_y_power) + corners_xy_power_add;
    let logarithm = log(gain * p * p + 3.0) / log(corners_log_base);
    let base = select(logarithm, p * p, corners_log_mode == 0.0);
    let raised = pow(base, power + select(2.25, 0.0, corners_log_mode == 0.0));
    let reach = w * select(raised - 1.33, gain * raised, corners_log_mode == 0.0) + vec2f(corners_x, corners_y);
    return select(-reach, reach, p > vec2f(0.0));
}
