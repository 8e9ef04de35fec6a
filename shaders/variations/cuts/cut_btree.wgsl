// Cuts rows of binary trees that branch away from the x axis, and grow with `time`.
//! uses: discard_sum stencil
//! ignores fields

override cut_btree_randomize: f32 = 0.0;
override cut_btree_time: f32 = 1.0;
override cut_btree_thickness: f32 = 5.0;
override cut_btree_zoom: f32 = 1.0;
override cut_btree_mode: i32 = 1;
override cut_btree_invert: i32 = 1;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_btree_mode, 1.0);
    let q = cut_btree_zoom * at;
    let growth = fract(cut_btree_time);
    let generation = 5.0 * q.y * q.y - growth;
    // The branches have merged long before the twentieth generation.
    let density = exp2(min(ceil(generation), 20.0)) * (1.0 + growth);
    let from_stem = abs(fract(density * q.x) - 0.5);
    let from_branch = abs(from_stem - 0.25 * smoothstep(0.0, 1.0, fract(generation)));
    return cut(p, w, at, density > 50.0 * clamp(cut_btree_thickness, 1.0, 10.0) * from_branch, cut_btree_invert);
}
