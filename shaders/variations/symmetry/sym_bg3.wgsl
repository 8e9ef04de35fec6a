// A frieze's unit of two copies, one turned half round. The steps move them further apart.
//! uses: plane_motions
//! ignores fields

override sym_bg3_stepx: f32 = 0.0;
override sym_bg3_stepy: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * half_turn_images(p - 0.5 * vec2f(sym_bg3_stepx + 2.0, sym_bg3_stepy + 1.0));
}
