// The complex cosecant, with a frequency of its own for each of the four real functions in it.
//! uses: detuned
//! ignores fields

override csc2_bs_x1: f32 = 1.0;
override csc2_bs_x2: f32 = 1.0;
override csc2_bs_y1: f32 = 1.0;
override csc2_bs_y2: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * detuned_csc(p, vec4f(csc2_bs_x1, csc2_bs_x2, csc2_bs_y1, csc2_bs_y2));
}
