// The conjugate of tanq.
//! uses: quaternion
//! ignores fields

fn variation(p: vec3f, w: f32) -> vec3f {
    return over_square(w * conj(sin_by_cos(in_plane(p))), p);
}
