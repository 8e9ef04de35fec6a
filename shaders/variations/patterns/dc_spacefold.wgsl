// Draws a kaleidoscope of soft cells, made by folding and turning the plane.
//! uses: pattern dc_pattern
//! ignores fields

override dc_spacefold_randomize: f32 = 1000.0;
override dc_spacefold_time: f32 = 0.0;
override dc_spacefold_zoom: f32 = 2.5;
override dc_spacefold_ColorOnly: i32 = 0;
override dc_spacefold_Gradient: i32 = 0;
override dc_spacefold_scale_z: f32 = 0.0;
override dc_spacefold_offset_z: f32 = 0.0;
override dc_spacefold_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_spacefold_ColorOnly, 0.5);
    var q = at * dc_spacefold_zoom;
    for (var i = 0; i < 64; i++) {
        q = 1.03 * (turned(abs(q), dc_spacefold_time / 30.0) - 0.5);
    }
    let height = 1.9 * pow(abs(sin(q.x) * sin(q.y)), 0.3);
    let grey = paint(
        0.5 + 0.5 * cos(TAU * (height * vec3f(1.0, 1.0, 0.5) + vec3f(0.8, 0.9, 0.3))),
        dc_spacefold_Gradient,
    );
    return with_relief(p, w * at, grey * dc_spacefold_scale_z + dc_spacefold_offset_z, dc_spacefold_reset_z);
}
