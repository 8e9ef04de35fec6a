// The mirrored complex hyperbolic cotangent, with a frequency of its own for each of the four real functions in it.
//! uses: detuned
//! ignores fields

override coth2_bs_x1: f32 = 2.0;
override coth2_bs_x2: f32 = 2.0;
override coth2_bs_y1: f32 = 2.0;
override coth2_bs_y2: f32 = 2.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * detuned_coth(p, vec4f(coth2_bs_x1, coth2_bs_x2, coth2_bs_y1, coth2_bs_y2));
}
