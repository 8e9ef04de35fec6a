// The complex secant, with a frequency of its own for each of the four real functions in it.
//! uses: detuned
//! ignores fields

override sec2_bs_x1: f32 = 1.25;
override sec2_bs_x2: f32 = 0.75;
override sec2_bs_y1: f32 = 1.5;
override sec2_bs_y2: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * detuned_sec(p, vec4f(sec2_bs_x1, sec2_bs_x2, sec2_bs_y1, sec2_bs_y2));
}
