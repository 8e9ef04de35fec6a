// Draws the view through nested shells of wavy ribbons, each darker than the last.
//! uses: pattern dc_pattern
//! ignores fields

override dc_layers_N: i32 = 8;
override dc_layers_Amplitude: f32 = 0.995;
override dc_layers_seed: f32 = 10000.0;
override dc_layers_time: f32 = 0.0;
override dc_layers_zoom: f32 = 8.0;
override dc_layers_ColorOnly: i32 = 0;
override dc_layers_Gradient: i32 = 0;
override dc_layers_scale_z: f32 = 0.0;
override dc_layers_offset_z: f32 = 0.0;
override dc_layers_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_layers_ColorOnly, 1.0);
    let swing = PI * clamp(dc_layers_Amplitude, 0.0, 10.0);
    let ray = tumbled(normalize(vec3f(at * dc_layers_zoom, 1.0)), swing, 2.0 * swing);
    var light = 0.0;
    for (var shell = 1; shell <= clamp(dc_layers_N, 1, 10); shell++) {
        let q = 4.0 * f32(shell) * ray;
        let gap = abs(sin(q.x + 0.52 * dc_layers_time) * cos(q.y) - sin(q.z));
        light = max(light, smoothstep(0.25, 0.2, gap) * (1.0 - f32(shell) / 8.0));
    }
    let grey = paint(vec3f(light), dc_layers_Gradient);
    return with_relief(p, w * at, grey * dc_layers_scale_z + dc_layers_offset_z, dc_layers_reset_z);
}
