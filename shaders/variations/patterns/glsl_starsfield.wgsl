// Fills a square with a field of stars in a grainy glow.
//! uses: pattern glsl_pattern exact pattern_stars
//! ignores fields

override glsl_starsfield_Density_Pixels: f32 = 1000000.0; //! also: "glsl_starsfield_Density Pixels"
override glsl_starsfield_Seed: f32 = 10000.0;
override glsl_starsfield_time: f32 = 0.0;
override glsl_starsfield_Z_distance: f32 = 2.0; //! also: "glsl_starsfield_Z distance"
override glsl_starsfield_Glow: f32 = 2.0;
override glsl_starsfield_Gradient: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let pixel = random_pixel(glsl_starsfield_Density_Pixels);
    let rgb = star_field(pixel.centre, glsl_starsfield_time, glsl_starsfield_Z_distance, glsl_starsfield_Glow);
    paint_or_index(rgb, red_share(rgb), glsl_starsfield_Gradient);
    return on_pixel(p, w, pixel);
}
