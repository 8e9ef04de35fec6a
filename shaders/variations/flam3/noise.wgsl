// Scales the coordinates by a random point of the unit disc.
//! carries z

fn variation(p: vec2f, w: f32) -> vec2f {
    let direction = random_direction();
    return w * random() * direction * p;
}
