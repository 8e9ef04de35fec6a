// The inverse hyperbolic tangent, which sends the points (±1, 0) to the ends of a level band.
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    let one = vec2f(1.0, 0.0);
    return select(1.0, 2.0, JWILDFIRE) / PI * w * clog(cdiv(one + p, one - p));
}
