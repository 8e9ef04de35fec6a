// Fills a square with a kaleidoscope of folded stripes.
//! uses: pattern glsl_pattern pattern_lattice_folds
//! ignores fields

override glsl_kaleidocomplex_Density_Pixels: f32 = 1000000.0; //! also: "glsl_kaleidocomplex_Density Pixels"
override glsl_kaleidocomplex_Seed: f32 = 10000.0;
override glsl_kaleidocomplex_time: f32 = 0.0;
override glsl_kaleidocomplex_iMax: i32 = 12;
override glsl_kaleidocomplex_Color: f32 = 2.0;
override glsl_kaleidocomplex_Red_Fac: f32 = 1.0; //! also: "glsl_kaleidocomplex_Red Fac."
override glsl_kaleidocomplex_Green_Fac: f32 = 1.0; //! also: "glsl_kaleidocomplex_Green Fac."
override glsl_kaleidocomplex_Blue_Fac: f32 = 1.0; //! also: "glsl_kaleidocomplex_Blue Fac."
override glsl_kaleidocomplex_Gradient: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let pixel = random_pixel(glsl_kaleidocomplex_Density_Pixels);
    let rates = vec3f(glsl_kaleidocomplex_Red_Fac, glsl_kaleidocomplex_Green_Fac, glsl_kaleidocomplex_Blue_Fac);
    let rgb = folded_stripes(
        pixel.centre,
        glsl_kaleidocomplex_time,
        glsl_kaleidocomplex_iMax,
        glsl_kaleidocomplex_Color,
        rates,
    );
    paint_or_index(rgb, red_share(rgb), glsl_kaleidocomplex_Gradient);
    return on_pixel(p, w, pixel);
}
