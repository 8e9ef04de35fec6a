// Fills a square with a kaleidoscope of bright fractal arcs.
//! uses: pattern glsl_pattern pattern_kaleidoscope
//! ignores fields

override glsl_kaleidoscopic_Density_Pixels: f32 = 1000000.0; //! also: "glsl_kaleidoscopic_Density Pixels"
override glsl_kaleidoscopic_Seed: f32 = 10000.0;
override glsl_kaleidoscopic_time: f32 = 0.0;
override glsl_kaleidoscopic_Sides: f32 = 8.0;
override glsl_kaleidoscopic_zoom: f32 = 0.0;
override glsl_kaleidoscopic_P1: f32 = 0.0;
override glsl_kaleidoscopic_Radial: i32 = 0;
override glsl_kaleidoscopic_Gradient: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let pixel = random_pixel(glsl_kaleidoscopic_Density_Pixels);
    let zoom = saturate(glsl_kaleidoscopic_zoom);
    let place = vec3f(24.0 * (0.1 + zoom) * pixel.centre, zoom);
    let rgb = kaleidoscope(
        place,
        glsl_kaleidoscopic_time,
        glsl_kaleidoscopic_Sides,
        glsl_kaleidoscopic_P1,
        glsl_kaleidoscopic_Radial,
    );
    paint_or_index(rgb, red_share(rgb), glsl_kaleidoscopic_Gradient);
    return on_pixel(p, w, pixel);
}
