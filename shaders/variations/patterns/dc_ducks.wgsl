// Draws the ornate "ducks" fractal of a folded logarithm, in a few flat colours.
//! uses: pattern dc_pattern
//! ignores fields

override dc_ducks_seed: f32 = 10000.0;
override dc_ducks_time: f32 = 10.0;
override dc_ducks_zoom: f32 = 1.0;
override dc_ducks_ColorOnly: i32 = 0;
override dc_ducks_Gradient: i32 = 0;
override dc_ducks_scale_z: f32 = 0.0;
override dc_ducks_offset_z: f32 = 0.0;
override dc_ducks_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_ducks_ColorOnly, 1.0);
    let shift = vec2f(0.1 * sin(dc_ducks_time * 2.0 / 13.0) - 0.1, 0.1 * cos(dc_ducks_time * 6.0 / 65.0) - 1.2);
    var z = at * dc_ducks_zoom;
    var travelled = 0.0;
    for (var i = 0; i < 50; i++) {
        z = vec2f(0.5 * log(dot(z, z)), abs(diamond_angle(z))) + shift;
        travelled += length(z);
    }
    let phase = 6.0 * log2(log2(0.05 * travelled));
    let smooth_rgb = vec3f(0.7 + 0.7 * cos(phase - 0.7), 0.1 + 0.7 * sin(phase), 0.1 + 0.5 * sin(phase - 0.7));
    let grey = paint(floor(1.1 * smooth_rgb + 0.5) / 1.1, dc_ducks_Gradient);
    return with_relief(p, w * at, grey * dc_ducks_scale_z + dc_ducks_offset_z, dc_ducks_reset_z);
}
