// Cuts the plane into rings as wide as the xform's own x translation says, and swaps the axes.

fn variation(p: vec2f, w: f32) -> vec2f {
    let half = coef_e * coef_e + EPSILON;
    let r = length(p);
    var within = (r + half) % (2.0 * half) - half;
    if JWILDFIRE {
        // JWildfire's count of rings stops at 2³¹, so a translation of 0 doubles the radius.
        within = max(within, r - 4294967296.0 * coef_e * coef_e);
    }
    // JWildfire leaves out the weight.
    return select(w, 1.0, JWILDFIRE) * (within + r * (1.0 - half)) * normalize(p).yx;
}
