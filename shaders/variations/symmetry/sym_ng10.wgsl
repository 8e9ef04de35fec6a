// A wallpaper's unit of four copies, a quarter turn apart. `space` moves all from the centre, and `spacex` and `spacey`
// move two of them away from the other two.
//! uses: plane_motions
//! ignores fields

override sym_ng10_space: f32 = 0.0;
override sym_ng10_spacex: f32 = 0.0;
override sym_ng10_spacey: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let q = p + sym_ng10_space;
    let pair = select(q, vec2f(-q.y, q.x), random() < 0.5);
    return w * half_turn_images(pair + 0.5 * vec2f(sym_ng10_spacex, sym_ng10_spacey));
}
