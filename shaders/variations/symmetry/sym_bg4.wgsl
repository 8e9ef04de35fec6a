// A frieze's unit of two copies, mirrored left to right. The steps move them further apart.
//! uses: plane_motions
//! ignores fields

override sym_bg4_stepx: f32 = 0.0;
override sym_bg4_stepy: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * glide_images(p.yx, vec2f(sym_bg4_stepy + 1.0, sym_bg4_stepx + 2.0)).yx;
}
