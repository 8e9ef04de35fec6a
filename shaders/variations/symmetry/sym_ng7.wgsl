// A wallpaper's unit of two copies, mirrored top to bottom. `sepy` parts them, and `sepx` slides them along the mirror.
//! uses: plane_motions
//! ignores fields

override sym_ng7_sepx: f32 = 0.0;
override sym_ng7_sepy: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * glide_images(p, vec2f(sym_ng7_sepx, -sym_ng7_sepy));
}
