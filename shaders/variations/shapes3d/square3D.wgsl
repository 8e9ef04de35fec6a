// Ignores the point and fills a cube about the origin, whose side is the weight.
//! adds

fn variation(p: vec3f, w: f32) -> vec3f {
    return w * (vec3f(random(), random(), random()) - 0.5);
}
