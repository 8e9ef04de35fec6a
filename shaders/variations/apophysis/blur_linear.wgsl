// Smears the point along a line of the given length and angle.
//! ignores fields

override blur_linear_length: f32 = 0.0;
override blur_linear_angle: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * (p + random() * (blur_linear_length * cis(blur_linear_angle)));
}
