// The quaternion logarithm, with x to a chosen base.
//! uses: quaternion
//! ignores fields

override loq_base: f32 = 2.718281828459045;

fn variation(p: vec3f, w: f32) -> vec3f {
    // Fractorium leaves the weight out of x.
    let scale = vec2f(select(w, 1.0, FRACTORIUM) / log(loq_base), w);
    return from_plane(scale * clog(in_plane(p)), p);
}
