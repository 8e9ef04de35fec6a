// Fills a square with Kali's fractal of inverted discs, in bands of colour.
//! uses: pattern glsl_pattern pattern_kali
//! ignores fields

override glsl_kaliset_Density_Pixels: f32 = 1000000.0; //! also: "glsl_kaliset_Density Pixels"
override glsl_kaliset_Seed: f32 = 10000.0;
override glsl_kaliset_time: f32 = 200.0;
override glsl_kaliset_N: i32 = 60;
override glsl_kaliset_ShiftX: f32 = -0.22;
override glsl_kaliset_ShiftY: f32 = -0.21;
override glsl_kaliset_Gradient: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let pixel = random_pixel(glsl_kaliset_Density_Pixels);
    let shift = vec2f(glsl_kaliset_ShiftX, glsl_kaliset_ShiftY);
    let rgb = kali_sum(20.0 * pixel.centre, glsl_kaliset_time, glsl_kaliset_N, shift);
    paint_or_index(rgb, red_share(rgb), glsl_kaliset_Gradient);
    return on_pixel(p, w, pixel);
}
