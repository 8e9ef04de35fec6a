// Lays the bearing along x and the radius along y.
//! carries z

fn variation(p: vec2f, w: f32) -> vec2f {
    return vec2f(w / PI * bearing(p), w * (length(p) - 1.0));
}
