// The quaternion hyperbolic sine.
//! uses: quaternion
//! ignores fields

fn variation(p: vec3f, w: f32) -> vec3f {
    return from_plane(w * csinh(in_plane(p)), p);
}
