// Draws hinged squares in black, grey and white, which open and close with time.
//! uses: pattern dc_pattern
//! ignores fields

override dc_cairotiles_zoom: f32 = 7.0;
override dc_cairotiles_seed: f32 = 10000.0;
override dc_cairotiles_time: f32 = 0.0;
override dc_cairotiles_ColorOnly: i32 = 0;
override dc_cairotiles_Gradient: i32 = 0;
override dc_cairotiles_scale_z: f32 = 0.0;
override dc_cairotiles_offset_z: f32 = 0.0;
override dc_cairotiles_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_cairotiles_ColorOnly, 0.5);
    let zoom = clamp(dc_cairotiles_zoom, 0.1, 50.0);
    let half_turns = modulo(dc_cairotiles_time / 5.0, 2.0);
    let hinge = PI * half_turns;
    let spacing = 1.0 + abs(sin(2.0 * hinge)) * (sqrt(2.0) - 1.0);
    let swapped = fract(half_turns + 0.25) > 0.5;
    let place = at * zoom - select(0.0, 0.5, swapped);
    let odd = 2.0 * fract(0.5 * floor(place));
    let q = abs(turned(spacing * (fract(place) - 0.5) * (2.0 * odd - 1.0), -hinge));
    let outside = smoothstep(-1.0, 1.0, (max(q.x, q.y) - 0.5) / (0.00075 * zoom));
    let light = select(outside, 1.0 - outside, swapped);
    let shaded = select(odd.x != odd.y, (q.x - q.y) * (fract(half_turns) - 0.5) > 0.0, swapped);
    let level = pow(select(light, 0.4, shaded && light < 0.5), 1.0 / 2.2);
    let grey = paint(vec3f(level), dc_cairotiles_Gradient);
    return with_relief(p, w * at, grey * dc_cairotiles_scale_z + dc_cairotiles_offset_z, dc_cairotiles_reset_z);
}
