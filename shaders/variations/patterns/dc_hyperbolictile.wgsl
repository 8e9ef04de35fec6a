// Draws a black and white hyperbolic tiling of a disc.
//! uses: pattern dc_pattern pattern_hyperbolic
//! ignores fields

override dc_hyperbolictile_zoom: f32 = 1.0;
override dc_hyperbolictile_ColorOnly: i32 = 0;
override dc_hyperbolictile_Gradient: i32 = 0;
override dc_hyperbolictile_scale_z: f32 = 0.0;
override dc_hyperbolictile_offset_z: f32 = 0.0;
override dc_hyperbolictile_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_hyperbolictile_ColorOnly, 1.0);
    let rgb = hyperbolic_checks(at * clamp(dc_hyperbolictile_zoom, 0.01, 50.0));
    let grey = paint(rgb, dc_hyperbolictile_Gradient);
    return with_relief(
        p,
        w * at,
        grey * dc_hyperbolictile_scale_z + dc_hyperbolictile_offset_z,
        dc_hyperbolictile_reset_z,
    );
}
