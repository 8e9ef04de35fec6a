// Cuts out a rosette: the contour bands of three rings of ten soft spots.
//! uses: discard_sum stencil space
//! ignores fields

override cut_glypho_mode: i32 = 1;
override cut_glypho_zoom: f32 = 1.0;
override cut_glypho_invert: i32 = 0;
override cut_glypho_f1: f32 = 0.115;
override cut_glypho_f2: f32 = 0.75;
override cut_glypho_f3: f32 = 1.5;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = centred_probe(p.xy, cut_glypho_mode, 0.5);
    let q = clamp(cut_glypho_zoom, 0.1, 50.0) * at;
    var height = 0.0;
    for (var ring = 0; ring < 3; ring++) {
        let shrink = 1.0 + 0.5 * f32(ring);
        for (var spot = 0; spot < 10; spot++) {
            let centre = -0.4 / shrink * cis(0.0001 + (f32(spot) + 0.5 * shrink) * PI / 5.0);
            height += fade_out(distance(q, centre), cut_glypho_f1);
        }
    }
    let marked = fract(height * cut_glypho_f3 * cut_glypho_f3) < cut_glypho_f2;
    let kept = cut(p.xy, w, at, marked, cut_glypho_invert);
    return vec3f(kept, flat_z(p.z, select(w, 0.0, hidden), false));
}
