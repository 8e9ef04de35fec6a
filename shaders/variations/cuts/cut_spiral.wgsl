// Cuts out every other one of a pile of half planes, which turn by an angle set by `time` as they close in.
//! uses: discard_sum stencil
//! ignores fields

override cut_spiral_time: f32 = 0.0;
override cut_spiral_mode: i32 = 1;
override cut_spiral_zoom: f32 = 2.5;
override cut_spiral_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_spiral_mode, 1.0);
    let turn = 1.1 * cis(cut_spiral_time).yx;
    var z = cut_spiral_zoom * at;
    var odd = false;
    for (var i = 0; i < 64; i++) {
        z = cmul(z, turn);
        if z.y > 1.0 {
            break;
        }
        odd = !odd;
    }
    return cut(p, w, at, odd, cut_spiral_invert);
}
