// The complex inverse hyperbolic cosine, with a random sign: the plane becomes a level strip.
//! uses: arcosh
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    return 2.0 / PI * w * random_arcosh(p);
}
