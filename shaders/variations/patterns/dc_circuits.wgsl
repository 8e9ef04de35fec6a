// Draws a fractal like a glowing circuit board.
//! uses: pattern dc_pattern pattern_circuits
//! ignores fields

override dc_circuits_Seed: f32 = 1000000.0;
override dc_circuits_time: f32 = 0.0;
override dc_circuits_rate: f32 = 0.8;
override dc_circuits_intensity: f32 = 0.9;
override dc_circuits_focus: f32 = 1.5;
override dc_circuits_pulse: f32 = 10.0;
override dc_circuits_glow: f32 = 2.0;
override dc_circuits_loops: f32 = 15.0;
override dc_circuits_zoom: f32 = 1.0;
override dc_circuits_ColorOnly: i32 = 0;
override dc_circuits_Gradient: i32 = 0;
override dc_circuits_scale_z: f32 = 0.0;
override dc_circuits_offset_z: f32 = 0.0;
override dc_circuits_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_circuits_ColorOnly, 1.0);
    let circuit = Circuit(
        dc_circuits_time,
        dc_circuits_rate,
        dc_circuits_intensity,
        dc_circuits_focus,
        dc_circuits_pulse,
        dc_circuits_loops,
        dc_circuits_zoom,
    );
    let grey = paint(circuits(at, circuit, 1000.0), dc_circuits_Gradient);
    return with_relief(p, w * at, grey * dc_circuits_scale_z + dc_circuits_offset_z, dc_circuits_reset_z);
}
