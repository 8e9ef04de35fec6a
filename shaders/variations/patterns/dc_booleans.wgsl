// Draws the nested squares that a bitwise XOR, AND or OR of the coordinates makes, in bright colours.
//! uses: pattern dc_pattern exact sine_hash java_random
//! ignores fields

override dc_booleans_randomize: f32 = 1000.0;
override dc_booleans_type: i32 = 1;
override dc_booleans_zoom: f32 = 1000.0;
override dc_booleans_ColorOnly: i32 = 0;
override dc_booleans_Gradient: i32 = 0;
override dc_booleans_scale_z: f32 = 0.0;
override dc_booleans_offset_z: f32 = 0.0;
override dc_booleans_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_booleans_ColorOnly, 0.5);
    var state = java_seeded(i32(dc_booleans_randomize));
    let across = java_double(&state);
    let down = java_double(&state);
    let cell = vec2i(at * dc_booleans_zoom + trunc(dc_booleans_randomize) * vec2f(across, down));
    var bits = cell.x & cell.y;
    if dc_booleans_type <= 0 {
        bits = cell.x ^ cell.y;
    } else if dc_booleans_type >= 2 {
        bits = cell.x | cell.y;
    }
    let wave = cis(phase_angle(phase_of(bits, 1.0)));
    let grey = paint(wave.x * pure_hue(wave.y), dc_booleans_Gradient);
    return with_relief(p, w * at, grey * dc_booleans_scale_z + dc_booleans_offset_z, dc_booleans_reset_z);
}
