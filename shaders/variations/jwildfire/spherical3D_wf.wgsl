// Divides the point by a power of its distance from the origin. `invert` sends it to the opposite side.

override spherical3D_wf_invert: i32 = 0;
override spherical3D_wf_exponent: f32 = 2.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    return negate_if(w, spherical3D_wf_invert != 0) * pow(dot(p, p) + TINY, -0.5 * spherical3D_wf_exponent) * p;
}
