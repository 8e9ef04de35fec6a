// Lays all level strips of height 2 over the middle one, each `dx` further along than the last.
//! ignores fields
//! uses: weightless

override stripfit_dx: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let strip = select(sign(p.y) * floor(0.5 * abs(p.y) + 0.5), 0.0, abs(p.y) <= 1.0 || is_weightless(w));
    return w * vec2f(p.x, p.y - 2.0 * strip) - vec2f(stripfit_dx * strip, 0.0);
}
