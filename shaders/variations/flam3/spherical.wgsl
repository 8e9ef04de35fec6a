// Inversion in the unit circle.
//! carries z

fn variation(p: vec2f, w: f32) -> vec2f {
    let guard = select(EPSILON, 1e-5, APOPHYSIS && PRE);
    return p * (w / (dot(p, p) + guard));
}
