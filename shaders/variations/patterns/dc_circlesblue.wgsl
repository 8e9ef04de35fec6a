// Draws soft blue and green bubbles.
//! uses: pattern dc_pattern pattern_bubbles
//! ignores fields

override dc_circlesblue_seed: f32 = 10000.0;
override dc_circlesblue_time: f32 = 1.0;
override dc_circlesblue_zoom: f32 = 1.0;
override dc_circlesblue_radius: f32 = 0.04;
override dc_circlesblue_bubles: i32 = 40;
override dc_circlesblue_ColorOnly: i32 = 0;
override dc_circlesblue_Gradient: i32 = 0;
override dc_circlesblue_scale_z: f32 = 0.0;
override dc_circlesblue_offset_z: f32 = 0.0;
override dc_circlesblue_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_circlesblue_ColorOnly, 1.0);
    let zoom = clamp(dc_circlesblue_zoom, 0.01, 100.0);
    let rgb = bubbles(at * zoom, dc_circlesblue_time, dc_circlesblue_radius, dc_circlesblue_bubles);
    let grey = paint(rgb, dc_circlesblue_Gradient);
    return with_relief(p, w * at, grey * dc_circlesblue_scale_z + dc_circlesblue_offset_z, dc_circlesblue_reset_z);
}
