// Raises the point by its distance from the z axis.
//! uses: space

fn variation(p: vec3f, w: f32) -> vec3f {
    return only_z(p, w * length(p.xy));
}
