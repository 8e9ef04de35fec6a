// A wallpaper's unit of four copies, mirrored both ways across gaps of `sepx` and `sepy`.
//! uses: plane_motions
//! ignores fields

override sym_ng9_sepx: f32 = 0.0;
override sym_ng9_sepy: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * half_turn_images(mirror_images(p + 0.5 * vec2f(sym_ng9_sepx, sym_ng9_sepy)));
}
