// The same as tanhq, except that Fractorium divides by the squared length twice.
//! uses: quaternion
//! ignores fields

fn variation(p: vec3f, w: f32) -> vec3f {
    let scale = select(w, w / (dot(p, p) + TINY), FRACTORIUM);
    return over_square(scale * sinh_by_cosh(in_plane(p)), p);
}
