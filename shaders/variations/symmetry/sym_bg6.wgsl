// A frieze's unit of four copies, mirrored both ways. The steps move the left pair away from the right.
//! uses: plane_motions
//! ignores fields

override sym_bg6_stepx: f32 = 0.0;
override sym_bg6_stepy: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let pair = mirror_images(p - vec2f(0.0, 0.5));
    return w * glide_images(pair.yx, vec2f(sym_bg6_stepy, sym_bg6_stepx + 2.0)).yx;
}
