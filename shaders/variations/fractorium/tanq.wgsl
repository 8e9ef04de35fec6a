// The quaternion sine times the conjugate of the cosine, over the squared length of the point.
//! uses: quaternion
//! ignores fields

fn variation(p: vec3f, w: f32) -> vec3f {
    return over_square(w * sin_by_cos(in_plane(p)), p);
}
