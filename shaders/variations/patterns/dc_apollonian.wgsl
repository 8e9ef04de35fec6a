// Draws a slice through a colourful foam of spheres.
//! uses: pattern dc_pattern pattern_apollonian
//! ignores fields

override dc_apollonian_seed: f32 = 10000.0;
override dc_apollonian_time: f32 = 0.0;
override dc_apollonian_ColorOnly: i32 = 0;
override dc_apollonian_Gradient: i32 = 0;
override dc_apollonian_scale_z: f32 = 0.0;
override dc_apollonian_offset_z: f32 = 0.0;
override dc_apollonian_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_apollonian_ColorOnly, 1.0);
    let grey = paint(apollonian_foam(at, dc_apollonian_time), dc_apollonian_Gradient);
    return with_relief(p, w * at, grey * dc_apollonian_scale_z + dc_apollonian_offset_z, dc_apollonian_reset_z);
}
