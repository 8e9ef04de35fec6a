// Trades angle and radius as `disc` does, with a factor on each part of the formula.
//! ignores fields

override disc3_a: f32 = 1.0;
override disc3_b: f32 = 1.0;
override disc3_c: f32 = 1.0;
override disc3_d: f32 = 1.0;
override disc3_e: f32 = 1.0;
override disc3_f: f32 = 1.0;
override disc3_g: f32 = 1.0;
override disc3_h: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let radius = sqrt(dot(p * p, vec2f(disc3_d * disc3_e, disc3_f * disc3_g)));
    return w * disc3_c * disc3_h / PI * bearing(p) * vec2f(disc3_a, disc3_b) * cis(PI * radius).yx;
}
