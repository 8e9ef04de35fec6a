// Fills a square with folded stars of coloured bands.
//! uses: pattern glsl_pattern pattern_hoshi
//! ignores fields

override glsl_hoshi_Density_Pixels: f32 = 1000000.0; //! also: "glsl_hoshi_Density Pixels"
override glsl_hoshi_Seed: f32 = 100000.0;
override glsl_hoshi_time: f32 = 10.0;
override glsl_hoshi_Steps: i32 = 28;
override glsl_hoshi_Scale: f32 = 1.25;
override glsl_hoshi_Translate: f32 = 1.5;
override glsl_hoshi_Gradient: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let pixel = random_pixel(glsl_hoshi_Density_Pixels);
    let rgb = hoshi(2.0 * pixel.corner, glsl_hoshi_time, glsl_hoshi_Steps, glsl_hoshi_Scale, glsl_hoshi_Translate);
    paint_or_index(rgb, rgb.r * rgb.g, glsl_hoshi_Gradient);
    return on_pixel(p, w, pixel);
}
