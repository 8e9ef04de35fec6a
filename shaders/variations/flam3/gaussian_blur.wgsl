// A random point of a bell-shaped spot.
//! carries z
//! adds

fn variation(p: vec2f, w: f32) -> vec2f {
    let direction = random_direction();
    return w * random_bell() * direction;
}
