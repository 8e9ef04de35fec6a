// Fills a square with the view through an endless frame of glowing girders.
//! uses: pattern glsl_pattern pattern_girders
//! ignores fields

override glsl_grid3D_Density_Pixels: f32 = 1000000.0; //! also: "glsl_grid3D_Density Pixels"
override glsl_grid3D_Seed: f32 = 10000.0;
override glsl_grid3D_time: f32 = 200.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let pixel = random_pixel(glsl_grid3D_Density_Pixels);
    let rgb = girders(pixel.centre, glsl_grid3D_time);
    set_rgb(color_levels(rgb) / 255.0);
    return on_pixel(p, w, pixel);
}
