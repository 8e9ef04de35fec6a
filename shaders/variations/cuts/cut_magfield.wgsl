// Cuts the lines along which the field of fifteen charges has one direction. `time` moves the charges round a circle.
//! uses: discard_sum stencil exact sine_hash
//! ignores fields

override cut_magfield_randomize: f32 = 0.0;
override cut_magfield_time: f32 = 0.0;
override cut_magfield_density: f32 = 3.0;
override cut_magfield_zoom: f32 = 3.0;
override cut_magfield_mode: i32 = 1;
override cut_magfield_invert: i32 = 0;

const CHARGES = 15;

fn scatter(n: f32) -> f32 {
    return constant_sine_hash(n, exact(43758.0, 0.5453123)) - 0.5;
}

fn field_direction(p: vec2f) -> vec2f {
    var field = vec2f(0.0);
    for (var i = 0; i < CHARGES; i++) {
        let travelled = 2.0 * scatter(f32(i + 1)) * (cut_magfield_time + 23780.0);
        let slot = f32(i) + scatter(f32(i) / f32(CHARGES)) + travelled;
        let away = p - cis(TAU * fract(slot / f32(CHARGES))).yx;
        field += negate_if(1.0, i % 2 == 1) * away / dot(away, away);
    }
    return normalize(field);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_magfield_mode, 1.0);
    let q = cut_magfield_zoom * at;
    let direction = field_direction(q);
    // How fast the direction changes, which keeps the lines equally wide.
    let steps = array(vec2f(0.0, 1.0), vec2f(1.0, 0.0), vec2f(1.0, 1.0), vec2f(1.0, -1.0));
    var change = 0.0;
    for (var i = 0; i < 4; i++) {
        change += 0.25 * distance(direction, field_direction(q + steps[i] / 300.0));
    }
    let lines = 10.0 * clamp(cut_magfield_density, 1.0, 10.0);
    let line = lines * diamond_angle(direction.yx) / TAU;
    let from_line = 2.0 * abs(line - round(line)) / (lines * change);
    let marked = (length(q) <= 1.0 && from_line >= 1.5) || (length(q) >= 1.001 && from_line <= 0.5);
    return cut(p, w, at, marked, cut_magfield_invert);
}
