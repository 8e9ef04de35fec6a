// Scales the direction by the cosine and the sine of the radius.
//! uses: space

fn variation(p: vec3f, w: f32) -> vec3f {
    return vec3f(w * normalize(p.xy) * cis(length(p.xy)), flat_z(p.z, w, !FRACTORIUM));
}
