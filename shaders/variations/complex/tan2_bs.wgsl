// The complex tangent, with a frequency of its own for each of the four real functions in it.
//! uses: detuned
//! ignores fields

override tan2_bs_x1: f32 = 2.0;
override tan2_bs_x2: f32 = 2.0;
override tan2_bs_y1: f32 = 2.0;
override tan2_bs_y2: f32 = 2.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * detuned_tan(p, vec4f(tan2_bs_x1, tan2_bs_x2, tan2_bs_y1, tan2_bs_y2));
}
