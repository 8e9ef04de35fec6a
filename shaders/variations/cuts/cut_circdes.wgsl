// Cuts out tiles of ever smaller clovers of four discs, which `time` resizes.
//! uses: discard_sum stencil
//! ignores fields

override cut_circdes_seed: f32 = 1000.0;
override cut_circdes_mode: i32 = 1;
override cut_circdes_time: f32 = 0.0;
override cut_circdes_zoom: f32 = 10.0;
override cut_circdes_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = corner_probe(p, cut_circdes_mode);
    let q = fract(cut_circdes_zoom * at) - 0.5;
    // Each disc touches the tile's centre, so q lies in those whose diameter is at least this.
    let reach = dot(q, q) / (abs(q) + TINY);
    var diameter = 1.6;
    var cover = 1.0;
    for (var i = 0; i < 9; i++) {
        diameter *= 0.5 + 0.1 * sin(f32(i) + cut_circdes_time);
        cover += negate_if(step(reach.x, diameter) + step(reach.y, diameter), i % 2 == 0);
    }
    return corner_cut(p, w, at, cut_circdes_mode, cover > 0.5, cut_circdes_invert);
}
