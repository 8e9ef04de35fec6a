// The conjugate of the quaternion sine, over the squared length of the point.
//! uses: quaternion
//! ignores fields

fn variation(p: vec3f, w: f32) -> vec3f {
    return over_square(w * conj(csin(in_plane(p))), p);
}
