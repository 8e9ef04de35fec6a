// The inverse hyperbolic secant, with its two halves laid side by side in a level band.
//! uses: elliptic_coordinates
//! ignores fields

fn variation(p: vec2f, w: f32) -> vec2f {
    let value = 2.0 / PI * w * to_elliptic(crecip(p));
    return select(vec2f(-value.x, value.y - 1.0), vec2f(value.x, value.y + 1.0), value.y < 0.0);
}
