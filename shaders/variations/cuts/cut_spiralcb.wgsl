// Cuts out a chequerboard of a spiral and thirty rays. `time` turns the spiral.
//! uses: discard_sum stencil exact
//! ignores fields

override cut_spiralcb_time: f32 = 0.0;
override cut_spiralcb_mode: i32 = 1;
override cut_spiralcb_zoom: f32 = 1.0;
override cut_spiralcb_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_spiralcb_mode, 1.0);
    let q = cut_spiralcb_zoom * at;
    let spiral = cmul(q, cis(50.0 * length(q) - wrapped(7.0 * cut_spiralcb_time))).x;
    return cut(p, w, at, spiral * sin(15.0 * diamond_angle(q)) < 0.0, cut_spiralcb_invert);
}
