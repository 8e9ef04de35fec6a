// Draws folded stars of coloured bands.
//! uses: pattern dc_pattern pattern_hoshi
//! ignores fields

override dc_hoshi_seed: f32 = 100000.0;
override dc_hoshi_time: f32 = 10.0;
override dc_hoshi_steps: i32 = 28;
override dc_hoshi_scale: f32 = 1.25;
override dc_hoshi_translate: f32 = 1.5;
override dc_hoshi_ColorOnly: i32 = 0;
override dc_hoshi_Gradient: i32 = 0;
override dc_hoshi_scale_z: f32 = 0.0;
override dc_hoshi_offset_z: f32 = 0.0;
override dc_hoshi_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_hoshi_ColorOnly, 1.0);
    let rgb = hoshi(at, dc_hoshi_time, dc_hoshi_steps, dc_hoshi_scale, dc_hoshi_translate);
    let grey = paint(rgb, dc_hoshi_Gradient);
    return with_relief(p, w * at, grey * dc_hoshi_scale_z + dc_hoshi_offset_z, dc_hoshi_reset_z);
}
