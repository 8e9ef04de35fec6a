// Adds a circling offset to the direction, and divides by the radius.
//! carries z

fn variation(p: vec2f, w: f32) -> vec2f {
    let r = length(p) + EPSILON;
    return (normalize(p) + vec2f(-cos(r), sin(r))).yx * (w / r);
}
