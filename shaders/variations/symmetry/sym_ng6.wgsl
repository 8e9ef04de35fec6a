// A wallpaper's unit of two pairs a step apart, each mirrored top to bottom across a gap of `sepy`.
//! uses: plane_motions
//! ignores fields

override sym_ng6_sepy: f32 = 0.1;
override sym_ng6_stepx: f32 = 1.0;
override sym_ng6_stepy: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * shifted_images(mirror_images(p + vec2f(0.0, 0.5 * sym_ng6_sepy)), vec2f(sym_ng6_stepx, sym_ng6_stepy));
}
