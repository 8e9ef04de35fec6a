// Unrolls the plane into a panorama, as seen on a half sphere above it: x is the bearing, and y grows with the radius.
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    // As a post_ variation, Fractorium's mixes in the point that the sum was given.
    let seen = select(p, given.xy, FRACTORIUM);
    return w * vec2f(bearing(seen) / PI, length(seen) * inverseSqrt(dot(p, p) + 1.0) - 0.5);
}
