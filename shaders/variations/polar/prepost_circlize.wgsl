// Turns polygons of `n` sides into circles before the xform's variations and back after them, or the `reverse`. The
// weight is how far it goes.
//! around
//! ignores fields

override prepost_circlize_n: f32 = 4.0;
override prepost_circlize_rotation: f32 = 45.0;
override prepost_circlize_reverse: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let sector = TAU / clamp(round(prepost_circlize_n), 3.0, 50.0);
    let off_middle = sector * (fract((angle(p.xy) - radians(prepost_circlize_rotation)) / sector) - 0.5);
    let outline = cos(0.5 * sector) / cos(off_middle);
    let rounds = PRE != (prepost_circlize_reverse > 0);
    return vec3f(p.xy * mix(1.0, select(outline, 1.0 / outline, rounds), w), p.z);
}
