// Turns the plane inside out, into a disc whose radius is the weight.
//! uses: space

fn variation(p: vec3f, w: f32) -> vec3f {
    return vec3f(normalize(p.xy) / (dot(p.xy, p.xy) + 1.0 / (w + EPSILON)), flat_z(p.z, w, !FRACTORIUM));
}
