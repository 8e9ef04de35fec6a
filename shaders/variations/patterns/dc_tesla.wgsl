// Draws a fractal of white sparks and arcs.
//! uses: pattern dc_pattern
//! ignores fields

override dc_tesla_levels: i32 = 20;
override dc_tesla_style: f32 = 10.0;
override dc_tesla_seed: f32 = 10000.0;
override dc_tesla_time: f32 = 0.0;
override dc_tesla_zoom: f32 = 4.0;
override dc_tesla_ColorOnly: i32 = 0;
override dc_tesla_Gradient: i32 = 0;
override dc_tesla_scale_z: f32 = 0.0;
override dc_tesla_offset_z: f32 = 0.0;
override dc_tesla_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_tesla_ColorOnly, 0.5);
    let sharpness = 20.0 + 0.03 * log(1e-6 + fract(4500.0 * sin(10.0 * dc_tesla_time)));
    let shrink = exp2(-abs(sin(dc_tesla_time / 8.0)));
    let shift = vec3f(0.9, 0.23456 * abs(sin(dc_tesla_time)), 1.0);
    var q = vec3f(at * dc_tesla_zoom, 1.0);
    var before = 1.0;
    var light = 1.5;
    var norm = 0.0;
    for (var i = 0; i < clamp(dc_tesla_levels, 1, 25); i++) {
        let square = shrink * dot(q, q);
        let fade = exp(-f32(i) / clamp(dc_tesla_style, 5.0, 100.0));
        light += select(0.0, fade * exp(-sharpness * pow(square / before, 1.2)), i > 0);
        norm += fade * fade;
        q = abs(q) / square - shift;
        before = square;
    }
    let grey = paint(vec3f(6.0 * light / norm - 2.0), dc_tesla_Gradient);
    return with_relief(p, w * at, grey * dc_tesla_scale_z + dc_tesla_offset_z, dc_tesla_reset_z);
}
