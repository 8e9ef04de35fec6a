// Draws shaded tiles, wound into a double spiral by a Möbius map and a logarithm.
//! uses: pattern dc_pattern
//! ignores fields

override dc_moebiuslog_zoom: f32 = 7.0;
override dc_moebiuslog_seed: f32 = 10000.0;
override dc_moebiuslog_time: f32 = 0.0;
override dc_moebiuslog_Log: i32 = 1;
override dc_moebiuslog_Moebius: i32 = 1;
override dc_moebiuslog_scale: f32 = 5.0;
override dc_moebiuslog_angle: f32 = 5.0;
override dc_moebiuslog_ColorOnly: i32 = 0;
override dc_moebiuslog_Gradient: i32 = 0;
override dc_moebiuslog_scale_z: f32 = 0.0;
override dc_moebiuslog_offset_z: f32 = 0.0;
override dc_moebiuslog_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_moebiuslog_ColorOnly, 0.5);
    var q = at * clamp(dc_moebiuslog_zoom, 0.1, 50.0);
    if dc_moebiuslog_Moebius >= 1 {
        q = conj(cdiv(q + vec2f(1.0, 0.0), q - vec2f(0.5, 0.0)));
    }
    if dc_moebiuslog_Log >= 1 {
        let twist = vec2f(clamp(dc_moebiuslog_angle, 1.0, 10.0), 1.0);
        q = vec2f(0.5, -0.5) * log(length(q + 0.5)) + twist * diamond_angle(q + 0.5) / 6.3;
    }
    let level = length(fract(q * clamp(dc_moebiuslog_scale, 1.0, 10.0)));
    let grey = paint(vec3f(level), dc_moebiuslog_Gradient);
    return with_relief(p, w * at, grey * dc_moebiuslog_scale_z + dc_moebiuslog_offset_z, dc_moebiuslog_reset_z);
}
