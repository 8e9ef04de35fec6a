// The complex cosine, with a frequency of its own for each of the four real functions in it.
//! uses: detuned
//! ignores fields

override cos2_bs_x1: f32 = 1.0;
override cos2_bs_x2: f32 = 1.0;
override cos2_bs_y1: f32 = 1.0;
override cos2_bs_y2: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * detuned_cos(p, vec4f(cos2_bs_x1, cos2_bs_x2, cos2_bs_y1, cos2_bs_y2));
}
