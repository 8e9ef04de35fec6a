// Turns a ball inside out, and halves the heights. The weight is its radius. A point of the plane takes its angle for
// z.
//! uses: loonie_scale

fn variation(p: vec3f, w: f32) -> vec3f {
    let lifted = vec3f(p.xy, select(p.z, angle(p.xy), p.z == 0.0));
    return loonie_scale(dot(lifted, lifted), w) * vec3f(1.0, 1.0, 0.5) * lifted;
}
