// The quaternion cosine.
//! uses: quaternion
//! ignores fields

fn variation(p: vec3f, w: f32) -> vec3f {
    return from_plane(w * ccos(in_plane(p)), p);
}
