// A wallpaper's unit of two pinwheels a step apart, each of six copies at `radius` from its centre.
//! uses: plane_motions
//! ignores fields

override sym_ng16_radius: f32 = 0.0;
override sym_ng16_stepx: f32 = 0.0;
override sym_ng16_stepy: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let pinwheel = rotation_images(off_centre(p, sym_ng16_radius), 6.0);
    return w * shifted_images(pinwheel, vec2f(sym_ng16_stepx, sym_ng16_stepy));
}
