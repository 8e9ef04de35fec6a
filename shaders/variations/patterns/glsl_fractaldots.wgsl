// Fills a square with a fractal arrangement of white dots on black.
//! uses: pattern glsl_pattern pattern_dots
//! ignores fields

override glsl_fractaldots_Density_Pixels: f32 = 1000000.0; //! also: "glsl_fractaldots_Density Pixels"
override glsl_fractaldots_iterations: i32 = 9;
override glsl_fractaldots_DotSize: f32 = 400.0;
override glsl_fractaldots_MaxIterations: f32 = 10.0;
override glsl_fractaldots_complexity: f32 = 0.001245675;
override glsl_fractaldots_pattern: f32 = 2.5;
override glsl_fractaldots_spacing: f32 = 12.0;
override glsl_fractaldots_rotate1: f32 = 1.5;
override glsl_fractaldots_rotate2: f32 = 64.0;
override glsl_fractaldots_zoom: f32 = 64.0;
override glsl_fractaldots_Gradient: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let pixel = random_pixel(glsl_fractaldots_Density_Pixels);
    let place = glsl_fractaldots_zoom * turned(pixel.centre, glsl_fractaldots_rotate1);
    let rgb = folded_dots(
        place,
        glsl_fractaldots_iterations,
        glsl_fractaldots_MaxIterations,
        glsl_fractaldots_spacing,
        glsl_fractaldots_pattern,
        glsl_fractaldots_complexity,
        glsl_fractaldots_rotate2,
    );
    paint_or_index(rgb, rgb.r * rgb.g, glsl_fractaldots_Gradient);
    return on_pixel(p, w, pixel);
}
