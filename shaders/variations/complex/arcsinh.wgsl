// The inverse hyperbolic sine, which opens the plane into a level band from -1 to 1.
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    // The function is odd, and in the right half of the plane the sum below does not cancel.
    let side = select(1.0, -1.0, p.x < 0.0);
    return 2.0 / PI * w * side * clog(side * p + csqrt(cmul(p, p) + vec2f(1.0, 0.0)));
}
