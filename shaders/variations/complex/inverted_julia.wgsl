// Julia turned inside out: it halves the angle and takes the reciprocal of a power of the radius.
//! ignores fields

override inverted_julia_power: f32 = 0.25;
override inverted_julia_y2_mult: f32 = 1.0;
override inverted_julia_a2x_mult: f32 = 1.0;
override inverted_julia_a2y_mult: f32 = 1.0;
override inverted_julia_a2y_add: f32 = 0.0;
override inverted_julia_cos_mult: f32 = 0.0;
override inverted_julia_y_mult: f32 = 1.0;
override inverted_julia_center: f32 = 3.14;
override inverted_julia_x2y2_add: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let size = pow(p.x * p.x + inverted_julia_y2_mult * p.y * p.y, inverted_julia_power) + inverted_julia_x2y2_add;
    let seen = p * vec2f(inverted_julia_a2x_mult, inverted_julia_a2y_mult) + vec2f(0.0, inverted_julia_a2y_add);
    let radius = cos(inverted_julia_cos_mult * size) / (size * inverted_julia_center);
    return w * negate_if(radius, random() < 0.5) * vec2f(1.0, inverted_julia_y_mult) * cis(0.5 * bearing(seen)).yx;
}
