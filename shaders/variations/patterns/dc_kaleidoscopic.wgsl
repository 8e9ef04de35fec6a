// Draws a kaleidoscope of bright fractal arcs.
//! uses: pattern dc_pattern pattern_kaleidoscope
//! ignores fields

override dc_kaleidoscopic_seed: f32 = 10000.0;
override dc_kaleidoscopic_time: f32 = 0.0;
override dc_kaleidoscopic_sides: f32 = 8.0;
override dc_kaleidoscopic_zoom: f32 = 1.0;
override dc_kaleidoscopic_p1: f32 = 0.0;
override dc_kaleidoscopic_radial: i32 = 1;
override dc_kaleidoscopic_ColorOnly: i32 = 0;
override dc_kaleidoscopic_Gradient: i32 = 0;
override dc_kaleidoscopic_scale_z: f32 = 0.0;
override dc_kaleidoscopic_offset_z: f32 = 0.0;
override dc_kaleidoscopic_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_kaleidoscopic_ColorOnly, 1.0);
    let place = saturate(dc_kaleidoscopic_zoom) * vec3f(at, 1.0);
    let rgb = kaleidoscope(
        place,
        dc_kaleidoscopic_time,
        dc_kaleidoscopic_sides,
        dc_kaleidoscopic_p1,
        dc_kaleidoscopic_radial,
    );
    let grey = paint(rgb, dc_kaleidoscopic_Gradient);
    return with_relief(
        p,
        w * at,
        grey * dc_kaleidoscopic_scale_z + dc_kaleidoscopic_offset_z,
        dc_kaleidoscopic_reset_z,
    );
}
