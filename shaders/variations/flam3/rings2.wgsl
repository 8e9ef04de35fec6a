// Cuts the plane into rings of a chosen width.
//! carries z

override rings2_val: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let half = rings2_val * rings2_val + select(EPSILON, 1e-8, JWILDFIRE);
    let r = length(p);
    let ring = trunc((r + half) / (2.0 * half));
    // flam3 counts rings in 32 bits, and flames with a width of 0 were made with what x86 gives on overflow.
    // JWildfire's count stops at its largest.
    let counted = select(ring, negate_if(2147483648.0, !JWILDFIRE), !APOPHYSIS && ring >= 2147483648.0);
    return w * (r * (2.0 - half) - 2.0 * half * counted) * normalize(p);
}
