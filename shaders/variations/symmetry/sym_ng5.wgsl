// A wallpaper's unit of four copies in a row: a pair that is half a turn apart, and its mirror image. `sepx` and `sepy`
// part the copies of a pair, and `stepx` parts the pairs.
//! uses: plane_motions
//! ignores fields

override sym_ng5_sepx: f32 = 0.0;
override sym_ng5_sepy: f32 = 0.0;
override sym_ng5_stepx: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let pair = half_turn_images(p - vec2f(1.0 + sym_ng5_sepx, -sym_ng5_sepy));
    return w * (glide_images(pair, vec2f(sym_ng5_stepx + 2.0, 0.0)) - vec2f(0.0, 0.5));
}
