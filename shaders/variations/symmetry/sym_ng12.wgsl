// A wallpaper's unit of eight copies, with all the symmetries of a square. The spaces move them from the centre.
//! uses: plane_motions
//! ignores fields

override sym_ng12_space: f32 = 0.0;
override sym_ng12_spacex: f32 = 0.0;
override sym_ng12_spacey: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let q = select(p, p.yx, random() < 0.5) + sym_ng12_space + vec2f(sym_ng12_spacex, sym_ng12_spacey);
    return w * half_turn_images(mirror_images(q));
}
