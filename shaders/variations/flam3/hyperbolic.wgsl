// Divides x by the squared radius and keeps y.
//! carries z

fn variation(p: vec2f, w: f32) -> vec2f {
    let r = length(p) + EPSILON;
    return w * normalize(p) * vec2f(1.0 / r, r);
}
