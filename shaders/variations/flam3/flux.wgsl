// The field between two poles at (±w, 0): the root of the conjugate of (z + w) / (z - w).
//! uses: space

override flux_spread: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let pole = vec2f(w, 0.0);
    let field = w * (2.0 + flux_spread) * csqrt(conj(cdiv(p.xy + pole, p.xy - pole)));
    return vec3f(field, select(flat_z(p.z, w, false), p.z, FRACTORIUM));
}
