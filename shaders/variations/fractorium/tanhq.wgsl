// tanq with the hyperbolic sine and cosine.
//! uses: quaternion
//! ignores fields

fn variation(p: vec3f, w: f32) -> vec3f {
    return over_square(w * sinh_by_cosh(in_plane(p)), p);
}
