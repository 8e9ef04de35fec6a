// Fills a square with a fractal like a glowing circuit board.
//! uses: pattern glsl_pattern pattern_circuits
//! ignores fields

override glsl_circuits_Density_Pixels: f32 = 1000000.0; //! also: "glsl_circuits_Density Pixels"
override glsl_circuits_time: f32 = 0.0;
override glsl_circuits_rate: f32 = 0.8;
override glsl_circuits_intensity: f32 = 0.9;
override glsl_circuits_focus: f32 = 1.5;
override glsl_circuits_pulse: f32 = 10.0;
override glsl_circuits_glow: f32 = 2.0;
override glsl_circuits_loops: f32 = 15.0;
override glsl_circuits_zoom: f32 = 1.0;
override glsl_circuits_Gradient: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let pixel = random_pixel(glsl_circuits_Density_Pixels);
    let circuit = Circuit(
        glsl_circuits_time,
        glsl_circuits_rate,
        glsl_circuits_intensity,
        glsl_circuits_focus,
        glsl_circuits_pulse,
        glsl_circuits_loops,
        glsl_circuits_zoom,
    );
    let rgb = circuits(pixel.centre, circuit, pixel_counts(glsl_circuits_Density_Pixels).x);
    paint_or_index(rgb, rgb.r * rgb.g, glsl_circuits_Gradient);
    return on_pixel(p, w, pixel);
}
