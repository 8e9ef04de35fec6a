// A random one of the `divisor` roots of a complex power. `logarithm` is that of the point, on the chosen winding, and
// `exponent` is already divided.
//! uses: windings
fn wound_power(logarithm: vec2f, exponent: vec2f, divisor: f32) -> vec2f {
    // With a fractional divisor, JWildfire stays within one turn and the other programs go on round.
    let turn = select(TAU / divisor * random_windings(divisor), random_branch(divisor, divisor), JWILDFIRE);
    return cexp(cmul(exponent, logarithm) + vec2f(0.0, turn));
}
