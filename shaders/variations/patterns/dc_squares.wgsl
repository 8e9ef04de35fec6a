// Draws overlapping Sierpinski carpets in two colours.
//! uses: pattern dc_pattern pattern_carpets
//! ignores fields

override dc_squares_seed: f32 = 5000.0;
override dc_squares_time: f32 = 85.5;
override dc_squares_N: i32 = 3;
override dc_squares_direction: i32 = 1;
override dc_squares_redF: f32 = 1.8;
override dc_squares_greenF: f32 = 1.9;
override dc_squares_blueF: f32 = 2.2;
override dc_squares_ColorOnly: i32 = 0;
override dc_squares_Gradient: i32 = 0;
override dc_squares_scale_z: f32 = 0.0;
override dc_squares_offset_z: f32 = 0.0;
override dc_squares_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_squares_ColorOnly, 0.5);
    let rates = vec3f(dc_squares_redF, dc_squares_greenF, dc_squares_blueF);
    let rgb = carpets(at, dc_squares_time, dc_squares_N, dc_squares_direction, rates);
    let grey = paint(rgb, dc_squares_Gradient);
    return with_relief(p, w * at, grey * dc_squares_scale_z + dc_squares_offset_z, dc_squares_reset_z);
}
