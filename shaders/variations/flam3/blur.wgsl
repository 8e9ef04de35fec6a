// A random point of the unit disc. Its radius is uniform, so the centre is denser.
//! carries z
//! adds

fn variation(p: vec2f, w: f32) -> vec2f {
    let direction = random_direction();
    return w * random() * direction;
}
