// Fills a square with Kali's fractal of inverted discs, as a lace of rings.
//! uses: pattern glsl_pattern pattern_kali
//! ignores fields

override glsl_kaliset2_Density_Pixels: f32 = 1000000.0; //! also: "glsl_kaliset2_Density Pixels"
override glsl_kaliset2_Seed: f32 = 5000.0;
override glsl_kaliset2_time: f32 = 85.5;
override glsl_kaliset2_N: i32 = 100;
override glsl_kaliset2_radio: f32 = 1.0;
override glsl_kaliset2_ShiftX: f32 = -0.356;
override glsl_kaliset2_ShiftY: f32 = 0.686;
override glsl_kaliset2_Red_Fac: f32 = 1.8; //! also: "glsl_kaliset2_Red Fac."
override glsl_kaliset2_Green_Fac: f32 = 1.9; //! also: "glsl_kaliset2_Green Fac."
override glsl_kaliset2_Blue_Fac: f32 = 2.2; //! also: "glsl_kaliset2_Blue Fac."
override glsl_kaliset2_Gradient: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let pixel = random_pixel(glsl_kaliset2_Density_Pixels);
    let spin = vec2f(glsl_kaliset2_ShiftX, glsl_kaliset2_ShiftY);
    let rates = vec3f(glsl_kaliset2_Red_Fac, glsl_kaliset2_Green_Fac, glsl_kaliset2_Blue_Fac);
    let rgb = kali_peak(20.0 * pixel.centre, glsl_kaliset2_time, glsl_kaliset2_N, glsl_kaliset2_radio, spin, rates);
    paint_or_index(rgb, red_share(rgb), glsl_kaliset2_Gradient);
    return on_pixel(p, w, pixel);
}
