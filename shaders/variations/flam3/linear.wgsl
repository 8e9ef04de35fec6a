// The identity.
//! carries z
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * p;
}
