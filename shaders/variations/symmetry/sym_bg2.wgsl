// A frieze's unit of two copies side by side, one upside down, like footprints. The steps move them further apart.
//! uses: plane_motions
//! ignores fields

override sym_bg2_stepx: f32 = 0.0;
override sym_bg2_stepy: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * (glide_images(p - vec2f(0.5, 0.0), vec2f(sym_bg2_stepx, sym_bg2_stepy) + 1.0) + vec2f(0.0, 0.5));
}
