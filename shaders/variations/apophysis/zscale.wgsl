// Multiplies z by the weight.
//! uses: space
//! revision: 2 in Fractorium

fn variation(p: vec3f, w: f32) -> vec3f {
    // Fractorium's pre_zscale and post_zscale drop x and y.
    return only_z(select(p, vec3f(0.0), FRACTORIUM), w * p.z);
}
