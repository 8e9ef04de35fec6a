// A frieze's unit of two copies, mirrored top to bottom. The steps move them further apart.
//! uses: plane_motions
//! ignores fields

override sym_bg5_stepx: f32 = 0.0;
override sym_bg5_stepy: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * glide_images(p - vec2f(1.0, 0.0), vec2f(sym_bg5_stepx, sym_bg5_stepy + 1.0));
}
