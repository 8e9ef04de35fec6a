// A wallpaper's unit of two pinwheels a step apart, each of four copies and each the other's mirror image.
//! uses: plane_motions
//! ignores fields

override sym_ng11_space: f32 = 0.0;
override sym_ng11_spacex: f32 = 0.0;
override sym_ng11_spacey: f32 = 0.0;
override sym_ng11_stepx: f32 = 1.5;
override sym_ng11_stepy: f32 = 1.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    let swapped = random() < 0.5;
    let flipped = random() < 0.5;
    let q = select(p, p.yx, swapped) + sym_ng11_space + vec2f(sym_ng11_spacex, sym_ng11_spacey);
    // Two reflections make a rotation, so the copies with both or with neither form one pinwheel.
    let hub = negate_if(0.5, swapped != flipped) * vec2f(sym_ng11_stepx, sym_ng11_stepy);
    return w * (hub + half_turn_images(vec2f(q.x, negate_if(q.y, flipped))));
}
