// A frieze's unit of four copies: a pair that is half a turn apart, and its mirror image. The steps part the pairs.
//! uses: plane_motions
//! ignores fields

override sym_bg7_stepx: f32 = 0.0;
override sym_bg7_stepy: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * glide_images(half_turn_images(p - vec2f(1.0, 0.5)), vec2f(sym_bg7_stepx + 2.0, sym_bg7_stepy));
}
