// Moves the point by a bell-shaped random step. The weight sizes the step and does not scale the point.

fn variation(p: vec2f, w: f32) -> vec2f {
    var reach = random_bell();
    // JWildfire reads this name as gaussian_blur, and pre_gaussian as its pre_blur, which is wider.
    if JWILDFIRE && PRE && REPLACES {
        reach += random() + random() - 1.0;
    }
    return select(p, vec2f(0.0), JWILDFIRE && !REPLACES) + w * reach * random_direction();
}
