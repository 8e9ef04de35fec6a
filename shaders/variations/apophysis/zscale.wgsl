// Multiplies z by the weight.
//! uses: space

fn variation(p: vec3f, w: f32) -> vec3f {
    return only_z(p, w * p.z);
}
