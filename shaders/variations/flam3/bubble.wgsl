// Wraps the plane around a sphere, seen from above.

fn variation(p: vec3f, w: f32) -> vec3f {
    let square = dot(p.xy, p.xy);
    let scale = 4.0 * w / (square + 4.0);
    // In Fractorium the sphere is a spike.
    return vec3f(p.xy * scale, select(2.0 * scale - w, 8.0 * w / (square + TINY), FRACTORIUM));
}
