// A random point of the unit disc, evenly spread.
//! carries z
//! adds

fn variation(p: vec2f, w: f32) -> vec2f {
    let direction = random_direction();
    return w * sqrt(random()) * direction;
}
