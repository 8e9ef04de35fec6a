// A random point of the unit disc, evenly spread.
//! adds

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * sqrt(random()) * random_direction();
}
