// A wallpaper's unit of two pinwheels a step apart, each of three mirror images at `radius` from its centre.
//! uses: plane_motions
//! ignores fields

override sym_ng13_radius: f32 = 0.0;
override sym_ng13_stepx: f32 = 0.0;
override sym_ng13_stepy: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let pinwheel = rotation_images(conj(off_centre(p, sym_ng13_radius)), 3.0);
    return w * shifted_images(pinwheel, vec2f(sym_ng13_stepx, sym_ng13_stepy));
}
