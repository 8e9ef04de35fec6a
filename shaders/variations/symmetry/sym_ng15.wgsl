// sym_ng14 with each of its two rosettes turned by 30 degrees, so that one of their mirrors is upright.
//! uses: plane_motions
//! ignores fields

override sym_ng15_radius: f32 = 0.0;
override sym_ng15_stepx: f32 = 0.0;
override sym_ng15_stepy: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let rosette = rotation_images(mirror_images(off_centre(p, sym_ng15_radius)), 3.0);
    return w * shifted_images(cmul(rosette, cis(PI / 6.0)), vec2f(sym_ng15_stepx, sym_ng15_stepy));
}
