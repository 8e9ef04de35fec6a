// Fills a square with a mandala of bright fractal arcs.
//! uses: pattern glsl_pattern pattern_kaleidoscope
//! ignores fields

override glsl_mandala_Density_Pixels: f32 = 1000000.0; //! also: "glsl_mandala_Density Pixels"
override glsl_mandala_mX: f32 = 0.025;
override glsl_mandala_mY: f32 = -0.001245675;
override glsl_mandala_scale: f32 = 2.0;
override glsl_mandala_sides: f32 = 12.0;
override glsl_mandala_multiply: f32 = 1.5;
override glsl_mandala_loops: f32 = 64.0;
override glsl_mandala_iR: i32 = 0;
override glsl_mandala_iG: i32 = 0;
override glsl_mandala_iB: i32 = 1;
override glsl_mandala_Gradient: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let pixel = random_pixel(glsl_mandala_Density_Pixels);
    let place = 2.0 * (5.5 - glsl_mandala_scale) * pixel.centre;
    let period = glsl_mandala_multiply;
    let shape = vec2f(glsl_mandala_mX, glsl_mandala_mY);
    let plain = mandala(place, floor(glsl_mandala_sides), period > 0.001, floor(period), shape, glsl_mandala_loops);
    let rgb = invert_channels(plain, vec3i(glsl_mandala_iR, glsl_mandala_iG, glsl_mandala_iB));
    paint_or_index(rgb, plain.r * plain.g, glsl_mandala_Gradient);
    return on_pixel(p, w, pixel);
}
