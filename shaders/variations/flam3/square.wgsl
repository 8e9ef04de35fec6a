// A random point of the unit square around the origin.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * (vec2f(random(), random()) - 0.5);
}
