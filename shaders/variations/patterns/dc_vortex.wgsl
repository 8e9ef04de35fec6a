// Draws grey clouds, stirred by a street of vortices.
//! uses: pattern dc_pattern exact sine_hash pattern_noise
//! ignores fields

override dc_vortex_randomize: f32 = 0.0;
override dc_vortex_time: f32 = 0.0;
override dc_vortex_flowStrength: i32 = 10;
override dc_vortex_Blending: f32 = 5.0;
override dc_vortex_zoom: f32 = 1.0;
override dc_vortex_ColorOnly: i32 = 0;
override dc_vortex_Gradient: i32 = 0;
override dc_vortex_scale_z: f32 = 0.0;
override dc_vortex_offset_z: f32 = 0.0;
override dc_vortex_reset_z: i32 = 1;

fn flow(q: vec2f) -> vec2f {
    var total = vec2f(0.0);
    for (var i = 0; i < 30; i++) {
        let sense = select(1.0, -1.0, (i & 1) == 1);
        let offset = 4.0 * q - vec2f(modulo(dc_vortex_time, 10.0) - 20.0 + f32(i), 0.6 * sense);
        total += sense * vec2f(offset.y, -offset.x) / (dot(offset, offset) + 0.05);
    }
    return total;
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_vortex_ColorOnly, 0.5);
    var q = at * dc_vortex_zoom;
    for (var i = 0; i < clamp(dc_vortex_flowStrength, 1, 15); i++) {
        q += 0.0075 * flow(q);
    }
    q = q * clamp(dc_vortex_Blending, 1.0, 5.0) - vec2f(0.1 * dc_vortex_time, 0.0);
    var level = 0.0;
    for (var octave = 0; octave < 6; octave++) {
        let share = smoothstep(vec2f(0.0), vec2f(1.0), fract(q));
        level += exp2(-1.0 - f32(octave)) * blended_corners(floor(q), share, vec2f(1.0, 57.0), exact(43758.0, 0.54));
        q *= 2.0;
    }
    let grey = paint(vec3f(level), dc_vortex_Gradient);
    return with_relief(p, w * at, grey * dc_vortex_scale_z + dc_vortex_offset_z, dc_vortex_reset_z);
}
