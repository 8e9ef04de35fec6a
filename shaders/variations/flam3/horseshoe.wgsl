// Doubles the angle and keeps the radius.
//! carries z

fn variation(p: vec2f, w: f32) -> vec2f {
    return cmul(p, p) * (w / (length(p) + EPSILON));
}
