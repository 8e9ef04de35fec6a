// A wallpaper's unit of two rosettes a step apart, each of three mirrored pairs at `radius` from its centre.
//! uses: plane_motions
//! ignores fields

override sym_ng14_radius: f32 = 0.0;
override sym_ng14_stepx: f32 = 0.0;
override sym_ng14_stepy: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let rosette = rotation_images(mirror_images(off_centre(p, sym_ng14_radius)), 3.0);
    return w * shifted_images(rosette, vec2f(sym_ng14_stepx, sym_ng14_stepy));
}
