// Unrolls the plane into a panorama: x is the bearing, and y goes by r / (r + 1) of the radius r.
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    // As a post_ variation, Fractorium's mixes in the point that the sum was given.
    let seen = select(p, given.xy, FRACTORIUM);
    return w * vec2f(bearing(seen) / PI, length(seen) / (length(p) + 1.0) - 0.5);
}
