// Cuts out random Truchet tiles: a maze of diagonals, arcs or triangles (types 0 to 2).
//! uses: discard_sum stencil exact far_cells sine_hash
//! ignores fields

override cut_truchet_mode: i32 = 1;
override cut_truchet_type: i32 = 0;
override cut_truchet_seed: f32 = 1000.0;
override cut_truchet_zoom: f32 = 10.0;
override cut_truchet_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_truchet_mode, 0.5);
    let start = 7.0 * trunc(cut_truchet_seed);
    let scale = exact(43758.0, 0.5453);
    let first = constant_sine_hash(start * exact(127.0, 0.1) + start * exact(311.0, 0.7), scale);
    let second = constant_sine_hash(start * 269.5 + start * exact(183.0, 0.3), scale);
    let place = place_at(cut_truchet_zoom * at, start * vec2f(first, second));
    let pose = fract(2.0 * cell_hash(place.cell, decimals(12.9898, 78.233), exact(43758.0, 0.5453123)));
    let q = select(place.within, 1.0 - place.within, vec2(pose > 0.5, fract(2.0 * pose) > 0.5));
    var drawn = abs(q.y - q.x) < 0.3;
    if cut_truchet_type == 1 {
        drawn = abs(min(length(q), length(1.0 - q)) - 0.5) < 0.1;
    } else if cut_truchet_type >= 2 {
        drawn = q.y >= q.x;
    }
    return cut(p, w, at, !drawn, cut_truchet_invert);
}
