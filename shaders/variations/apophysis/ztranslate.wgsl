// Raises the point by the weight.
//! adds

fn variation(p: vec3f, w: f32) -> vec3f {
    return vec3f(0.0, 0.0, w);
}
