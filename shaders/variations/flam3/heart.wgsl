// Multiplies the bearing by the radius, and flips y.

fn variation(p: vec2f, w: f32) -> vec2f {
    let r = length(p);
    return w * r * conj(cis(r * bearing(p)).yx);
}
