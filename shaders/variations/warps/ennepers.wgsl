// Enneper's minimal surface, seen from above. The weight leaves the mixed terms alone.
//! uses: discard_sum

fn variation(p: vec2f, w: f32) -> vec2f {
    return discarding_sum(JWILDFIRE, p, p * (w * (1.0 - p * p / 3.0) + p.yx * p.yx));
}
