// Moves the point by a bell-shaped random step before the other variations see it.

fn variation(p: vec2f, w: f32) -> vec2f {
    let direction = random_direction();
    return p + w * random_bell() * direction;
}
