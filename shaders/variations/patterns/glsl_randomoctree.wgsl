// Fills a square with the view down a shaft through coloured cubes of many sizes.
//! uses: pattern glsl_pattern exact sine_hash pattern_octree
//! ignores fields

override glsl_randomoctree_Density_Pixels: f32 = 1000000.0; //! also: "glsl_randomoctree_Density Pixels"
override glsl_randomoctree_Seed: f32 = 10000.0;
override glsl_randomoctree_time: f32 = 0.0;
override glsl_randomoctree_Steps: i32 = 10;
override glsl_randomoctree_Rot_L_R: f32 = 0.0; //! also: "glsl_randomoctree_Rot. L-R"
override glsl_randomoctree_Rot_U_D: f32 = 0.0; //! also: "glsl_randomoctree_Rot. U-D"
override glsl_randomoctree_Grid: i32 = 0;
override glsl_randomoctree_Borders: i32 = 1;
override glsl_randomoctree_Black_Borders: i32 = 1; //! also: "glsl_randomoctree_Black Borders"
override glsl_randomoctree_Gradient: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let pixel = random_pixel(glsl_randomoctree_Density_Pixels);
    let look = saturate(vec2f(glsl_randomoctree_Rot_L_R, glsl_randomoctree_Rot_U_D));
    let swivels = length(look * pixel_counts(glsl_randomoctree_Density_Pixels)) > 40.0;
    let lines = vec3i(glsl_randomoctree_Grid, glsl_randomoctree_Borders, glsl_randomoctree_Black_Borders);
    let rgb = octree(2.0 * pixel.centre, glsl_randomoctree_time, glsl_randomoctree_Steps, look, swivels, lines);
    paint_or_index(rgb, red_share(rgb), glsl_randomoctree_Gradient);
    return on_pixel(p, w, pixel);
}
