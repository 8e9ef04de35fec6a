// Draws a kaleidoscope of folded stripes.
//! uses: pattern dc_pattern pattern_lattice_folds
//! ignores fields

override dc_kaleidocomplex_seed: f32 = 1000000.0;
override dc_kaleidocomplex_time: f32 = 0.0;
override dc_kaleidocomplex_iMax: i32 = 12;
override dc_kaleidocomplex_color: f32 = 2.0;
override dc_kaleidocomplex_redF: f32 = 1.0;
override dc_kaleidocomplex_greenF: f32 = 1.0;
override dc_kaleidocomplex_blueF: f32 = 1.0;
override dc_kaleidocomplex_ColorOnly: i32 = 0;
override dc_kaleidocomplex_Gradient: i32 = 0;
override dc_kaleidocomplex_scale_z: f32 = 0.0;
override dc_kaleidocomplex_offset_z: f32 = 0.0;
override dc_kaleidocomplex_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_kaleidocomplex_ColorOnly, 0.5);
    let rates = vec3f(dc_kaleidocomplex_redF, dc_kaleidocomplex_greenF, dc_kaleidocomplex_blueF);
    let rgb = folded_stripes(at, dc_kaleidocomplex_time, dc_kaleidocomplex_iMax, dc_kaleidocomplex_color, rates);
    let grey = paint(rgb, dc_kaleidocomplex_Gradient);
    return with_relief(
        p,
        w * at,
        grey * dc_kaleidocomplex_scale_z + dc_kaleidocomplex_offset_z,
        dc_kaleidocomplex_reset_z,
    );
}
