// A wallpaper's unit of two copies, one turned half round. `step` parts them along the diagonal.
//! uses: plane_motions
//! ignores fields

override sym_ng3_sepx: f32 = 0.5;
override sym_ng3_sepy: f32 = 0.0;
override sym_ng3_step: f32 = 2.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * half_turn_images(p - vec2f(sym_ng3_sepx, sym_ng3_sepy) - 0.5 * sym_ng3_step);
}
