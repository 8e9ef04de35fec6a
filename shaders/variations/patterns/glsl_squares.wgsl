// Fills a square with overlapping Sierpinski carpets in two colours.
//! uses: pattern glsl_pattern pattern_carpets
//! ignores fields

override glsl_squares_Density_Pixels: f32 = 1000000.0; //! also: "glsl_squares_Density Pixels"
override glsl_squares_Seed: f32 = 5000.0;
override glsl_squares_time: f32 = 85.5;
override glsl_squares_N: i32 = 3;
override glsl_squares_Direction: i32 = 1;
override glsl_squares_Red_Fac: f32 = 1.8; //! also: "glsl_squares_Red Fac."
override glsl_squares_Green_Fac: f32 = 1.9; //! also: "glsl_squares_Green Fac."
override glsl_squares_Blue_Fac: f32 = 2.2; //! also: "glsl_squares_Blue Fac."
override glsl_squares_Gradient: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let pixel = random_pixel(glsl_squares_Density_Pixels);
    let rates = vec3f(glsl_squares_Red_Fac, glsl_squares_Green_Fac, glsl_squares_Blue_Fac);
    let rgb = carpets(pixel.centre, glsl_squares_time, glsl_squares_N, glsl_squares_Direction, rates);
    paint_or_index(rgb, red_share(rgb), glsl_squares_Gradient);
    return on_pixel(p, w, pixel);
}
