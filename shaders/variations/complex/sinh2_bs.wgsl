// The complex hyperbolic sine, with a frequency of its own for each of the four real functions in it.
//! uses: detuned
//! ignores fields

override sinh2_bs_x1: f32 = 1.0;
override sinh2_bs_x2: f32 = 1.0;
override sinh2_bs_y1: f32 = 1.0;
override sinh2_bs_y2: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * detuned_sinh(p, vec4f(sinh2_bs_x1, sinh2_bs_x2, sinh2_bs_y1, sinh2_bs_y2));
}
