// Keeps a figure that `power` turns from a pointed star (below 1) through a square into a disc (2).
//! uses: discard_sum stencil space
//! ignores fields

override cut_sqcir_mode: i32 = 1;
override cut_sqcir_zoom: f32 = 2.0;
override cut_sqcir_invert: i32 = 0;
override cut_sqcir_power: f32 = 2.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = centred_probe(p.xy, cut_sqcir_mode, 0.5);
    let diagonal = clamp(cut_sqcir_zoom, 0.1, 50.0) * abs(at.x + vec2f(at.y, -at.y));
    let terms = pow(diagonal, vec2f(clamp(cut_sqcir_power, 0.0, 2.0)));
    let kept = cut(p.xy, w, at, terms.x + terms.y > 1.0, cut_sqcir_invert);
    // When inverted, it leaves the sum alone for a hidden point.
    return select(vec3f(kept, flat_z(p.z, w, false)), select(vec3f(0.0), p, REPLACES), hidden && cut_sqcir_invert > 0);
}
