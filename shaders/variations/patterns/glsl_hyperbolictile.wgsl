// Fills a square with a black and white hyperbolic tiling of a disc.
//! uses: pattern glsl_pattern pattern_hyperbolic
//! ignores fields

override glsl_hyperbolictile_Density_Pixels: f32 = 1000000.0; //! also: "glsl_hyperbolictile_Density Pixels"
override glsl_hyperbolictile_Gradient: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let pixel = random_pixel(glsl_hyperbolictile_Density_Pixels);
    let rgb = hyperbolic_checks(2.0 * pixel.centre);
    paint_or_index(rgb, red_share(rgb), glsl_hyperbolictile_Gradient);
    return on_pixel(p, w, pixel);
}
