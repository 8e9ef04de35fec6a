// Turns a disc whose radius is the weight inside out.
//! carries z

fn variation(p: vec2f, w: f32) -> vec2f {
    let ratio = w * w / dot(p, p);
    return w * select(1.0, sqrt(ratio - 1.0), ratio > 1.0) * p;
}
