// Fills a square with the flat Mandelbox fractal in bands of colour.
//! uses: pattern glsl_pattern pattern_mandelbox
//! ignores fields

override glsl_mandelbox2D_Density_Pixels: f32 = 1000000.0; //! also: "glsl_mandelbox2D_Density Pixels"
override glsl_mandelbox2D_seed: f32 = 10000.0;
override glsl_mandelbox2D_time: f32 = 0.0;
override glsl_mandelbox2D_Gradient: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let pixel = random_pixel(glsl_mandelbox2D_Density_Pixels);
    let rgb = flat_mandelbox(14.0 * pixel.centre, glsl_mandelbox2D_time);
    paint_or_index(rgb, rgb.r * rgb.g, glsl_mandelbox2D_Gradient);
    return on_pixel(p, w, pixel);
}
