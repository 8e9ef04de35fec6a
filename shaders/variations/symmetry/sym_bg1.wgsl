// A frieze's unit of two plain copies, side by side. The steps move them further apart.
//! uses: plane_motions
//! ignores fields

override sym_bg1_stepx: f32 = 0.0;
override sym_bg1_stepy: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * shifted_images(p - vec2f(0.5, 0.0), vec2f(sym_bg1_stepx + 1.0, sym_bg1_stepy));
}
