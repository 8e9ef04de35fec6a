// Draws Kali's fractal of inverted discs, in bands of colour.
//! uses: pattern dc_pattern pattern_kali
//! ignores fields

override dc_kaliset_Seed: f32 = 10000.0;
override dc_kaliset_time: f32 = 200.0;
override dc_kaliset_zoom: f32 = 0.5;
override dc_kaliset_N: i32 = 60;
override dc_kaliset_shiftX: f32 = -0.22;
override dc_kaliset_shiftY: f32 = -0.21;
override dc_kaliset_ColorOnly: i32 = 0;
override dc_kaliset_Gradient: i32 = 0;
override dc_kaliset_scale_z: f32 = 0.0;
override dc_kaliset_offset_z: f32 = 0.0;
override dc_kaliset_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_kaliset_ColorOnly, 1.0);
    let place = at * clamp(dc_kaliset_zoom, 0.01, 1000.0);
    let rgb = kali_sum(place, dc_kaliset_time, dc_kaliset_N, vec2f(dc_kaliset_shiftX, dc_kaliset_shiftY));
    let grey = paint(rgb, dc_kaliset_Gradient);
    return with_relief(p, w * at, grey * dc_kaliset_scale_z + dc_kaliset_offset_z, dc_kaliset_reset_z);
}
