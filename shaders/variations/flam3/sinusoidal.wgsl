// Folds each coordinate into [-1, 1].
//! carries z

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * sin(p);
}
