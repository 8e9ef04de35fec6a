// eyefish with the axes swapped.

fn variation(p: vec2f, w: f32) -> vec2f {
    return p.yx * (2.0 * w / (length(p) + 1.0));
}
