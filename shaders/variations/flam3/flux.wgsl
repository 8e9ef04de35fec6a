// The field between two poles at (±w, 0): the root of the conjugate of (z + w) / (z - w).

override flux_spread: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let pole = vec2f(w, 0.0);
    return w * (2.0 + flux_spread) * csqrt(conj(cdiv(p + pole, p - pole)));
}
