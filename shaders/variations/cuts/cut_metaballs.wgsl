// Cuts holes in the shape of merging drops, which wander with `time`.
//! uses: discard_sum stencil exact sine_hash
//! ignores fields

override cut_metaballs_mode: i32 = 1;
override cut_metaballs_zoom: f32 = 7.0;
override cut_metaballs_invert: i32 = 0;
override cut_metaballs_time: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = corner_probe(p, cut_metaballs_mode);
    let q = clamp(cut_metaballs_zoom, 0.1, 50.0) * at;
    let scale = exact(43758.0, 0.5453);
    var nearness = 1.0;
    for (var i = 0; i < 9; i++) {
        let neighbour = vec2i(i % 3 - 1, i / 3 - 1);
        let cell = vec2i(floor(q)) + neighbour;
        let first = cell_hash(cell, decimals(127.1, 311.7), scale);
        let second = cell_hash(cell, decimals(269.5, 183.3), scale);
        let drop = 0.5 + 0.5 * sin(6.2831 * vec2f(first, second) + wrapped(cut_metaballs_time));
        nearness *= min(distance(vec2f(neighbour) + drop, fract(q)), 1.0);
    }
    return corner_cut(p, w, at, cut_metaballs_mode, nearness < 0.06, cut_metaballs_invert);
}
