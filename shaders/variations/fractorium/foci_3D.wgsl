// Gathers space around two foci. A point of the plane takes its angle for z.

fn variation(p: vec3f, w: f32) -> vec3f {
    let x = saturate_exponent(p.x, 710.0);
    let z = select(p.z, angle(p.xy), p.z == 0.0);
    // cosh x - cos y cos z as a sum of squares, which keeps its digits near the pole.
    let half = vec3f(sqrt(2.0) * sinh(0.5 * x), sin(0.5 * vec2f(p.y + z, p.y - z)));
    return vec3f(sinh(x), sin(p.y), sin(z)) * (w / (dot(half, half) + TINY));
}
