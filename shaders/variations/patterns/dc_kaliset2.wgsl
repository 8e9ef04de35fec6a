// Draws Kali's fractal of inverted discs, as a lace of rings.
//! uses: pattern dc_pattern pattern_kali
//! ignores fields

override dc_kaliset2_seed: f32 = 5000.0;
override dc_kaliset2_time: f32 = 85.5;
override dc_kaliset2_zoom: f32 = 20.0;
override dc_kaliset2_N: i32 = 100;
override dc_kaliset2_radio: f32 = 1.0;
override dc_kaliset2_shiftX: f32 = -0.356;
override dc_kaliset2_shiftY: f32 = 0.686;
override dc_kaliset2_redF: f32 = 1.8;
override dc_kaliset2_greenF: f32 = 1.9;
override dc_kaliset2_blueF: f32 = 2.2;
override dc_kaliset2_ColorOnly: i32 = 0;
override dc_kaliset2_Gradient: i32 = 0;
override dc_kaliset2_scale_z: f32 = 0.0;
override dc_kaliset2_offset_z: f32 = 0.0;
override dc_kaliset2_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_kaliset2_ColorOnly, 1.0);
    let place = at * clamp(dc_kaliset2_zoom, 1.0, 1000.0);
    let spin = vec2f(dc_kaliset2_shiftX, dc_kaliset2_shiftY);
    let rates = vec3f(dc_kaliset2_redF, dc_kaliset2_greenF, dc_kaliset2_blueF);
    let rgb = kali_peak(place, dc_kaliset2_time, dc_kaliset2_N, dc_kaliset2_radio, spin, rates);
    let grey = paint(rgb, dc_kaliset2_Gradient);
    return with_relief(p, w * at, grey * dc_kaliset2_scale_z + dc_kaliset2_offset_z, dc_kaliset2_reset_z);
}
