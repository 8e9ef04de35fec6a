// Cuts out bundles of winding pipes, from one tile that is turned at random.
//! uses: discard_sum stencil exact far_cells java_random seed_offset sine_hash
//! ignores fields

override cut_randomtile_seed: f32 = 1000.0;
override cut_randomtile_mode: i32 = 1;
override cut_randomtile_zoom: f32 = 5.0;
override cut_randomtile_invert: i32 = 0;

const WIDTH = 0.0425;

fn from_circle(p: vec2f, x: f32, y: f32, radius: f32) -> f32 {
    return abs(distance(p, vec2f(x, y)) - radius);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = corner_probe(p, cut_randomtile_mode);
    let place = place_at(cut_randomtile_zoom * at, seed_offset(cut_randomtile_seed));
    let k = decimals(127.183, 157.927);
    let phase = cell_phase(place.cell, k);
    let scale = exact(43758.0, 0.5453);
    let q = cmul(place.within - 0.5, cis(0.5 * PI * floor(4.0 * phase_hash(phase, scale))));
    let turns_back = phase_hash(phase + phase_of(1, decimal(27.93) * (k.x + k.y)), scale) > 0.33;

    let third = select(from_circle(q, -0.5, 0.5, 0.75), from_circle(q, 0.125, 0.5, 0.125), turns_back);
    let pair = abs(from_circle(q, -0.5, 0.5, 0.375) - 0.125);
    let loops = min(from_circle(q, 0.5, 0.125, 0.125), from_circle(q, 0.5, -0.5, 0.25));
    let behind = min(min(pair, third), loops);
    let covered = length(q + 0.5) <= 0.75 - WIDTH;
    let from_middle = from_circle(q, -0.5, -0.5, 0.5);
    let in_front = min(from_middle, abs(from_middle - 0.25)) < WIDTH;
    return corner_cut(p, w, at, cut_randomtile_mode, in_front || (behind < WIDTH && !covered), cut_randomtile_invert);
}
