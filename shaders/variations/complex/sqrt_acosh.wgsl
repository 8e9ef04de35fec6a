// The inverse hyperbolic cosine of the square root, with a random sign: the plane becomes a level strip.
//! uses: inverse_functions
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    return 2.0 / PI * w * either_sign(cacosh(csqrt(p)));
}
