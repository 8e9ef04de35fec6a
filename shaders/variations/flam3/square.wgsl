// A random point of the unit square around the origin.
//! adds
//! uses: space

fn variation(p: vec3f, w: f32) -> vec3f {
    return vec3f(w * (vec2f(random(), random()) - 0.5), flat_z(p.z, w, FRACTORIUM));
}
