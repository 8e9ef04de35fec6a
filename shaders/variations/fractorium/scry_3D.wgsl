// Turns space inside out, into a ball whose radius is the weight. A point of the plane takes its angle for z.

fn variation(p: vec3f, w: f32) -> vec3f {
    let square = dot(p, p);
    let z = select(p.z, angle(p.xy), p.z == 0.0);
    return vec3f(p.xy, z) * (inverseSqrt(square + TINY) / (square + 1.0 / w));
}
