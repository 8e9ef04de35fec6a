// Fills a square with swirls of stirred paint.
//! uses: pattern glsl_pattern pattern_acrylic
//! ignores fields

override glsl_acrilic_Density_Pixels: f32 = 1000000.0; //! also: "glsl_acrilic_Density Pixels"
override glsl_acrilic_Seed: f32 = 10000.0;
override glsl_acrilic_time: f32 = 0.0;
override glsl_acrilic_Steps: i32 = 10;
override glsl_acrilic_p1: f32 = 12.0;
override glsl_acrilic_p2: f32 = 12.0;
override glsl_acrilic_p3: f32 = 12.0;
override glsl_acrilic_p4: f32 = 12.0;
override glsl_acrilic_p5: f32 = 75.0;
override glsl_acrilic_p6: f32 = 75.0;
override glsl_acrilic_Red_Fac: f32 = 1.0; //! also: "glsl_acrilic_Red Fac."
override glsl_acrilic_Green_Fac: f32 = 1.0; //! also: "glsl_acrilic_Green Fac."
override glsl_acrilic_Blue_Fac: f32 = 1.0; //! also: "glsl_acrilic_Blue Fac."
override glsl_acrilic_Gradient: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let pixel = random_pixel(glsl_acrilic_Density_Pixels);
    let stirring = vec4f(glsl_acrilic_p1, glsl_acrilic_p2, glsl_acrilic_p3, glsl_acrilic_p4);
    let bands = vec2f(glsl_acrilic_p5, glsl_acrilic_p6);
    let rates = vec3f(glsl_acrilic_Red_Fac, glsl_acrilic_Green_Fac, glsl_acrilic_Blue_Fac);
    let rgb = acrylic(0.7 * (pixel.centre + 0.5), glsl_acrilic_time, glsl_acrilic_Steps, stirring, bands, rates);
    paint_or_index(rgb, red_share(rgb), glsl_acrilic_Gradient);
    return on_pixel(p, w, pixel);
}
