// Draws the coast of Gosper's island, a hexagon whose sides are broken in three at each level.
//! uses: strokes
//! ignores fields

override gosperisland_js_level: i32 = 2;
override gosperisland_js_line_thickness: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    let sixth = cis(TAU / 6.0);
    var z = vec2f(random(), 0.0);
    var tip = vec2f(1.0, 0.0);
    for (var i = 0; i < clamp(gosperisland_js_level, 1, 10); i++) {
        let part = random_below(3.0);
        let bent = select(z + 0.5 * part * (tip + cmul(tip, sixth)), tip + cmul(z, sixth), part == 1.0);
        z = cmul(bent, conj(normalize(vec2f(2.0, 0.0) + sixth)));
        tip *= sqrt(7.0);
    }
    let centre = cmul(tip, sixth);
    let place = vec2f(0.28125, 0.125) + centre + cmul(z - centre, cis(random_branch(6.0, 6.0)));
    return w * on_stroke(place, place, 0.01 * gosperisland_js_line_thickness);
}
