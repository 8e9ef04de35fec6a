// The complex hyperbolic tangent, with a frequency of its own for each of the four real functions in it.
//! uses: detuned
//! ignores fields

override tanh2_bs_x1: f32 = 2.0;
override tanh2_bs_x2: f32 = 2.0;
override tanh2_bs_y1: f32 = 2.0;
override tanh2_bs_y2: f32 = 2.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * detuned_tanh(p, vec4f(tanh2_bs_x1, tanh2_bs_x2, tanh2_bs_y1, tanh2_bs_y2));
}
