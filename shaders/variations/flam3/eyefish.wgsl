// Draws the plane into a disc of radius 2.
//! carries z

fn variation(p: vec2f, w: f32) -> vec2f {
    return p * (2.0 * w / (length(p) + 1.0));
}
