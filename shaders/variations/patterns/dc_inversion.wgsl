// Draws a glowing fractal of one colour, made by mirroring and inverting in a circle.
//! uses: pattern dc_pattern
//! ignores fields

override dc_inversion_seed: f32 = 10000.0;
override dc_inversion_time: f32 = 0.0;
override dc_inversion_iterations: i32 = 50;
override dc_inversion_scaleX: f32 = 1.5;
override dc_inversion_scaleY: f32 = 1.5;
override dc_inversion_ColorOnly: i32 = 0;
override dc_inversion_Gradient: i32 = 0;
override dc_inversion_scale_z: f32 = 0.0;
override dc_inversion_offset_z: f32 = 0.0;
override dc_inversion_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_inversion_ColorOnly, 1.0);
    let scale = clamp(vec2f(dc_inversion_scaleX, dc_inversion_scaleY), vec2f(1.1), vec2f(3.0));
    let shift = vec2f(sin(0.123 * dc_inversion_time), atan(0.0567 * dc_inversion_time)) - 0.5;
    var q = at;
    var size = 0.0;
    var least = 1e4;
    for (var i = 0; i < min(dc_inversion_iterations, 100); i++) {
        let offset = vec2f(abs(q.x), q.y) * scale + shift;
        q = 0.5 - offset * (0.81 / dot(offset, offset));
        let level = cos(0.001 * q.y);
        q.x += sin(0.001 * q.x) / level;
        q.y += sin(0.001 * q.x) * level;
        size = length(q * q);
        least = min(least, size);
    }
    let tint = normalize(1.0 + sin((2.1 + 0.025 * dc_inversion_time) * vec3f(1.79, 1.345, 1.123)));
    let arch = max(3.0 * least * (1.0 - least), -10.0);
    let light = 11.0 * size * size * (0.14 + arch * pow(abs(arch), 4.0));
    let grey = paint(1.0 - exp(-light * tint), dc_inversion_Gradient);
    return with_relief(p, w * at, grey * dc_inversion_scale_z + dc_inversion_offset_z, dc_inversion_reset_z);
}
