// Turns a point of a profile, given as radius and height, round the z axis to the side of p, and lifts it off the
// surface by p's z.
fn revolve(p: vec3f, profile: vec2f) -> vec3f {
    let lift = p.z / dot(profile, profile);
    return vec3f(profile.x * (1.0 + p.z) * p.xy / (length(p.xy) + TINY), profile.y * (1.0 + lift));
}
