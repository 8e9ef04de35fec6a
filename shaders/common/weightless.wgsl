// For variations that JWildfire switches off, or runs in another way, at a weight of 0.

// The reader gives such a term a weight that is too small to show, so that it is not left out.
fn is_weightless(w: f32) -> bool {
    return JWILDFIRE && abs(w) < 1e-17;
}
