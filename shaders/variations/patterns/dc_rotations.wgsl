// Draws a rainbow fractal, made by folding, inverting and turning the plane.
//! uses: pattern dc_pattern
//! ignores fields

override dc_rotations_levels: i32 = 20;
override dc_rotations_seed: f32 = 10000.0;
override dc_rotations_time: f32 = 0.0;
override dc_rotations_zoom: f32 = 4.0;
override dc_rotations_ColorOnly: i32 = 0;
override dc_rotations_Gradient: i32 = 0;
override dc_rotations_scale_z: f32 = 0.0;
override dc_rotations_offset_z: f32 = 0.0;
override dc_rotations_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_rotations_ColorOnly, 0.5);
    var q = at * dc_rotations_zoom;
    var shift = 0.5;
    for (var i = 0; i < clamp(dc_rotations_levels, 1, 50); i++) {
        q = turned(abs(q) / dot(q, q) - shift, 0.1 * dc_rotations_time);
        shift *= 0.955;
    }
    let hue = 0.4 * dc_rotations_time + 0.1 * turned(q, -dc_rotations_time - 0.05 * q.x).y;
    let grey = paint(smoothstep(vec3f(0.0), vec3f(1.0), pure_hue(hue)), dc_rotations_Gradient);
    return with_relief(p, w * at, grey * dc_rotations_scale_z + dc_rotations_offset_z, dc_rotations_reset_z);
}
