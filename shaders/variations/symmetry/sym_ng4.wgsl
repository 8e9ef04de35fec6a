// A wallpaper's unit of four copies: a pair that is half a turn apart, and its mirror image diagonally beside it.
// `sepx` and `sepy` part the copies of a pair, and the steps part the pairs.
//! uses: plane_motions
//! ignores fields

override sym_ng4_sepx: f32 = 0.0;
override sym_ng4_sepy: f32 = 0.0;
override sym_ng4_stepx: f32 = 0.0;
override sym_ng4_stepy: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let pair = half_turn_images(p - 0.5 * vec2f(2.0 + sym_ng4_sepx, 1.0 - sym_ng4_sepy));
    return w * (glide_images(pair, vec2f(sym_ng4_stepx + 2.0, sym_ng4_stepy + 1.0)) - vec2f(0.0, 0.5));
}
