// Draws the flat Mandelbox fractal in bands of colour.
//! uses: pattern dc_pattern pattern_mandelbox
//! ignores fields

override dc_mandelbox2D_zoom: f32 = 7.0;
override dc_mandelbox2D_seed: f32 = 10000.0;
override dc_mandelbox2D_time: f32 = 0.0;
override dc_mandelbox2D_ColorOnly: i32 = 0;
override dc_mandelbox2D_Gradient: i32 = 0;
override dc_mandelbox2D_scale_z: f32 = 0.0;
override dc_mandelbox2D_offset_z: f32 = 0.0;
override dc_mandelbox2D_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_mandelbox2D_ColorOnly, 0.5);
    let rgb = flat_mandelbox(at * clamp(dc_mandelbox2D_zoom, 0.1, 50.0), dc_mandelbox2D_time);
    let grey = paint(rgb, dc_mandelbox2D_Gradient);
    return with_relief(p, w * at, grey * dc_mandelbox2D_scale_z + dc_mandelbox2D_offset_z, dc_mandelbox2D_reset_z);
}
