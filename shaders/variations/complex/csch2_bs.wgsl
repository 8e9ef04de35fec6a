// The complex hyperbolic cosecant, with a frequency of its own for each of the four real functions in it.
//! uses: detuned
//! ignores fields

override csch2_bs_x1: f32 = 1.0;
override csch2_bs_x2: f32 = 1.0;
override csch2_bs_y1: f32 = 1.0;
override csch2_bs_y2: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * detuned_csch(p, vec4f(csch2_bs_x1, csch2_bs_x2, csch2_bs_y1, csch2_bs_y2));
}
