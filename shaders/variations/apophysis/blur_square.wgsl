// A random point of the square from -1 to 1.
//! adds

fn variation(p: vec2f, w: f32) -> vec2f {
    return 2.0 * w * vec2f(random(), random()) - w;
}
