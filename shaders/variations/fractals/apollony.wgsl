// Draws the Apollonian gasket, with a random one of its three Möbius maps.
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    let pole = 1.0 + sqrt(3.0);
    let inner = 3.0 * crecip(vec2f(pole, 0.0) - p) - vec2f(pole / (pole + 1.0), 0.0);
    let draw = random();
    let third = vec2f(-0.5, negate_if(0.5 * sqrt(3.0), draw < 0.75));
    return w * select(cdiv(third, inner), inner, draw < 0.5);
}
