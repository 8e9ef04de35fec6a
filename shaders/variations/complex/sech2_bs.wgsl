// The complex hyperbolic secant, with a frequency of its own for each of the four real functions in it.
//! uses: detuned
//! ignores fields

override sech2_bs_x1: f32 = 1.25;
override sech2_bs_x2: f32 = 0.75;
override sech2_bs_y1: f32 = 1.5;
override sech2_bs_y2: f32 = 0.75;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * detuned_sech(p, vec4f(sech2_bs_x1, sech2_bs_x2, sech2_bs_y1, sech2_bs_y2));
}
