// The inverse of polar: x becomes the angle and y the radius.
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * (1.0 + p.y) * cis(PI * p.x).yx;
}
