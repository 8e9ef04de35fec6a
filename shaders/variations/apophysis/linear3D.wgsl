// The identity, in three dimensions.

fn variation(p: vec3f, w: f32) -> vec3f {
    return w * p;
}
