// Fills a square with soft blue and green bubbles.
//! uses: pattern glsl_pattern pattern_bubbles
//! ignores fields

override glsl_circlesblue_Density_Pixels: f32 = 1000000.0; //! also: "glsl_circlesblue_Density Pixels"
override glsl_circlesblue_Seed: f32 = 10000.0;
override glsl_circlesblue_time: f32 = 1.0;
override glsl_circlesblue_Radiusy: f32 = 0.04;
override glsl_circlesblue_Bubles: i32 = 40;
override glsl_circlesblue_Gradient: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let pixel = random_pixel(glsl_circlesblue_Density_Pixels);
    let rgb = bubbles(2.0 * pixel.centre, glsl_circlesblue_time, glsl_circlesblue_Radiusy, glsl_circlesblue_Bubles);
    paint_or_index(rgb, red_share(rgb), glsl_circlesblue_Gradient);
    return on_pixel(p, w, pixel);
}
