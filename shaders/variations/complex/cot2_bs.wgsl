// The complex cotangent, with a frequency of its own for each of the four real functions in it.
//! uses: detuned
//! ignores fields

override cot2_bs_x1: f32 = 2.0;
override cot2_bs_x2: f32 = 2.0;
override cot2_bs_y1: f32 = 2.0;
override cot2_bs_y2: f32 = 2.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * detuned_cot(p, vec4f(cot2_bs_x1, cot2_bs_x2, cot2_bs_y1, cot2_bs_y2));
}
