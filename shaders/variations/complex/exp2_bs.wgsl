// The complex exponential, with a rate of its own for its growth, its sine and its cosine.
//! uses: detuned
//! ignores fields

override exp2_bs_x1: f32 = 1.0;
override exp2_bs_y1: f32 = 1.0;
override exp2_bs_y2: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * detuned_exp(p, exp2_bs_x1, vec2f(exp2_bs_y1, exp2_bs_y2));
}
