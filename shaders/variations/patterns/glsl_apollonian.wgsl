// Fills a square with a slice through a colourful foam of spheres.
//! uses: pattern glsl_pattern pattern_apollonian
//! ignores fields

override glsl_apollonian_Density_Pixels: f32 = 1000000.0; //! also: "glsl_apollonian_Density Pixels"
override glsl_apollonian_seed: f32 = 10000.0;
override glsl_apollonian_time: f32 = 0.0;
override glsl_apollonian_Gradient: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let pixel = random_pixel(glsl_apollonian_Density_Pixels);
    let rgb = apollonian_foam(2.0 * pixel.centre, glsl_apollonian_time);
    paint_or_index(rgb, rgb.r * rgb.g, glsl_apollonian_Gradient);
    return on_pixel(p, w, pixel);
}
