// Draws the view through an endless frame of glowing girders.
//! uses: pattern dc_pattern pattern_girders
//! ignores fields

override dc_grid3D_zoom: f32 = 1.0;
override dc_grid3D_Seed: f32 = 10000.0;
override dc_grid3D_time: f32 = 200.0;
override dc_grid3D_ColorOnly: i32 = 0;
override dc_grid3D_Gradient: i32 = 0;
override dc_grid3D_scale_z: f32 = 0.0;
override dc_grid3D_offset_z: f32 = 0.0;
override dc_grid3D_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_grid3D_ColorOnly, 1.0);
    let rgb = girders(at * clamp(dc_grid3D_zoom, 0.01, 1000.0), dc_grid3D_time);
    let grey = paint(rgb, dc_grid3D_Gradient);
    return with_relief(p, w * at, grey * dc_grid3D_scale_z + dc_grid3D_offset_z, dc_grid3D_reset_z);
}
