// Draws a mandala of bright fractal arcs.
//! uses: pattern dc_pattern pattern_kaleidoscope
//! ignores fields

override dc_mandala_mX: f32 = 0.025;
override dc_mandala_mY: f32 = -0.001245675;
override dc_mandala_scale: f32 = 2.0;
override dc_mandala_sides: f32 = 12.0;
override dc_mandala_multiply: f32 = 1.0;
override dc_mandala_loops: i32 = 64;
override dc_mandala_iR: i32 = 0;
override dc_mandala_iG: i32 = 0;
override dc_mandala_iB: i32 = 1;
override dc_mandala_ColorOnly: i32 = 0;
override dc_mandala_Gradient: i32 = 0;
override dc_mandala_scale_z: f32 = 0.0;
override dc_mandala_offset_z: f32 = 0.0;
override dc_mandala_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_mandala_ColorOnly, 1.0);
    let place = (5.5 - dc_mandala_scale) * at;
    let period = trunc(dc_mandala_multiply);
    let shape = vec2f(dc_mandala_mX, dc_mandala_mY);
    let plain = mandala(place, trunc(dc_mandala_sides), period > 0.0, period, shape, f32(dc_mandala_loops));
    let rgb = invert_channels(plain, vec3i(dc_mandala_iR, dc_mandala_iG, dc_mandala_iB));
    let grey = paint(rgb, dc_mandala_Gradient);
    return with_relief(p, w * at, grey * dc_mandala_scale_z + dc_mandala_offset_z, dc_mandala_reset_z);
}
