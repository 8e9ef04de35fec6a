// Draws a field of stars in a grainy glow.
//! uses: pattern dc_pattern exact pattern_stars
//! ignores fields

override dc_starsfield_seed: f32 = 10000.0;
override dc_starsfield_time: f32 = 0.0;
override dc_starsfield_zdistance: f32 = 2.0;
override dc_starsfield_glow: f32 = 1.0;
override dc_starsfield_ColorOnly: i32 = 0;
override dc_starsfield_Gradient: i32 = 0;
override dc_starsfield_scale_z: f32 = 0.0;
override dc_starsfield_offset_z: f32 = 0.0;
override dc_starsfield_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_starsfield_ColorOnly, 0.5);
    let rgb = star_field(at, dc_starsfield_time, dc_starsfield_zdistance, dc_starsfield_glow);
    let grey = paint(rgb, dc_starsfield_Gradient);
    return with_relief(p, w * at, grey * dc_starsfield_scale_z + dc_starsfield_offset_z, dc_starsfield_reset_z);
}
