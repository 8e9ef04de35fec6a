// A wallpaper's unit of two copies a step apart, one upside down.
//! uses: plane_motions
//! ignores fields

override sym_ng2_stepx: f32 = 2.0;
override sym_ng2_stepy: f32 = 2.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * glide_images(p, vec2f(sym_ng2_stepx, sym_ng2_stepy));
}
