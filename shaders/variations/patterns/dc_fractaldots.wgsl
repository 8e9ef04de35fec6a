// Draws a fractal arrangement of white dots on black.
//! uses: pattern dc_pattern pattern_dots
//! ignores fields

override dc_fractaldots_iterations: i32 = 9;
override dc_fractaldots_dotsize: f32 = 400.0;
override dc_fractaldots_maxiterations: f32 = 10.0;
override dc_fractaldots_complexity: f32 = 0.001245675;
override dc_fractaldots_pattern: f32 = 2.5;
override dc_fractaldots_spacing: f32 = 12.0;
override dc_fractaldots_rotate1: f32 = 1.5;
override dc_fractaldots_rotate2: f32 = 64.0;
override dc_fractaldots_zoom: f32 = 64.0;
override dc_fractaldots_ColorOnly: i32 = 0;
override dc_fractaldots_Gradient: i32 = 0;
override dc_fractaldots_scale_z: f32 = 0.0;
override dc_fractaldots_offset_z: f32 = 0.0;
override dc_fractaldots_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_fractaldots_ColorOnly, 1.0);
    let place = dc_fractaldots_zoom * turned(at, dc_fractaldots_rotate1);
    let rgb = folded_dots(
        place,
        dc_fractaldots_iterations,
        dc_fractaldots_maxiterations,
        dc_fractaldots_spacing,
        dc_fractaldots_pattern,
        dc_fractaldots_complexity,
        dc_fractaldots_rotate2,
    );
    let grey = paint(rgb, dc_fractaldots_Gradient);
    return with_relief(p, w * at, grey * dc_fractaldots_scale_z + dc_fractaldots_offset_z, dc_fractaldots_reset_z);
}
