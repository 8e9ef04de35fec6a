// Draws mirrored rainbow fringes that wind around a hundred scattered points.
//! uses: pattern dc_pattern exact
//! ignores fields

override dc_gabornoise_seed: f32 = 10000.0;
override dc_gabornoise_time: f32 = 0.0;
override dc_gabornoise_zoom: f32 = 20.0;
override dc_gabornoise_ColorOnly: i32 = 0;
override dc_gabornoise_Gradient: i32 = 0;
override dc_gabornoise_scale_z: f32 = 0.0;
override dc_gabornoise_offset_z: f32 = 0.0;
override dc_gabornoise_reset_z: i32 = 1;

// The place of a pole, which needs the digits of the host's f64.
fn pole(index: f32) -> vec2f {
    let rates = vec3f(decimals(63.31, 395.467), 1.0);
    let drawn = 60.0 * fract(sin(index * rates) * exact(43141.0, 0.59265)) - 30.0;
    return vec2f(33.0, 11.0) * drawn.yx + (drawn.x + drawn.y) * cos(drawn.z * dc_gabornoise_time / 100.0);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_gabornoise_ColorOnly, 0.5);
    var poles: array<vec2f, 100>;
    for (var i = 0; i < 100; i++) {
        poles[i] = pole(f32(i));
    }
    let place = 45.0 * clamp(dc_gabornoise_zoom, 1.0, 100.0) * vec2f(abs(at.x), at.y);
    var winding = 0.0;
    for (var i = 0; i < 100; i++) {
        winding += diamond_angle((place - poles[i]).yx);
    }
    let grey = paint(0.6 + 0.6 * cos(winding + vec3f(0.0, 23.0, 21.0)), dc_gabornoise_Gradient);
    return with_relief(p, w * at, grey * dc_gabornoise_scale_z + dc_gabornoise_offset_z, dc_gabornoise_reset_z);
}
