// A point on the outline of a star whose tips lie on the unit circle and whose inner corners have the radius `inner`.
// Each tip has two edges, which `edge` numbers. `along` is 0 at the tip and 1 at the inner corner.
fn star_outline(tips: f32, inner: f32, edge: f32, along: f32, clockwise: bool) -> vec2f {
    let corner = inner * cis(PI / tips);
    // The plugins take angles from their sines alone, so an edge never leans outwards or crosses the centre.
    let on_edge = vec2f(abs(1.0 - along * abs(1.0 - corner.x)), negate_if(along * corner.y, clockwise));
    return cmul(on_edge, cis(TAU / tips * trunc(0.5 * edge) - 0.5 * PI));
}

// A random point within that star. Mirroring the tips changes a star only if their number is fractional.
fn random_in_star(tips: f32, inner: f32, mirrored: bool) -> vec2f {
    let place = 2.0 * tips * random();
    let edge = trunc(place);
    return sqrt(random()) * star_outline(tips, inner, edge, place - edge, (edge % 2.0 != 0.0) != mirrored);
}
