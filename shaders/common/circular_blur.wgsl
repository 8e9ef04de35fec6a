// Turns p about the origin by a random angle and by a hash of its place, each scaled by `reach` degrees. The hash is as
// fine as noise, so the digits that f32 loses do not show.
fn circular_blur(p: vec2f, reach: f32, rates: vec2f, seed: f32) -> vec2f {
    let grain = (43758.5453 * sin(dot(p, rates) + seed)) % 1.0;
    return cmul(p, cis(2.0 * radians(reach) * (random() + grain - 1.0)));
}
