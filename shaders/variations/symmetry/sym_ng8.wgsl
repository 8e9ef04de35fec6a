// A wallpaper's unit of two groups, `skewx` and `skewy` apart, each of four copies that are mirrored both ways.
//! uses: plane_motions
//! ignores fields

override sym_ng8_sepx: f32 = 0.0;
override sym_ng8_sepy: f32 = 0.0;
override sym_ng8_skewx: f32 = 0.0;
override sym_ng8_skewy: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let group = half_turn_images(mirror_images(p + 0.5 * vec2f(-2.0 - sym_ng8_sepx, sym_ng8_sepy)));
    return w * shifted_images(group, vec2f(sym_ng8_skewx, sym_ng8_skewy));
}
