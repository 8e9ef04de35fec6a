// Cuts the plane into rings as wide as the xform's own x translation says, and swaps the axes.

fn variation(p: vec2f, w: f32) -> vec2f {
    let half = coef_e * coef_e + EPSILON;
    let r = length(p);
    let within = (r + half) % (2.0 * half) - half;
    // JWildfire leaves out the weight.
    return select(w, 1.0, JWILDFIRE) * (within + r * (1.0 - half)) * normalize(p).yx;
}
