// A random point of the unit disc, fading smoothly towards the rim. A higher `power` pushes the points outwards.
//! adds

override sineblur_power: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let height = min(pow(1.0 - random(), max(sineblur_power, 0.0)), 1.0);
    return w / PI * acos(2.0 * height - 1.0) * random_direction();
}
