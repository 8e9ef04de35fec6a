// A wallpaper's unit of two plain copies, a step apart.
//! uses: plane_motions
//! ignores fields

override sym_ng1_stepx: f32 = 0.5;
override sym_ng1_stepy: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * shifted_images(p, vec2f(sym_ng1_stepx, sym_ng1_stepy));
}
