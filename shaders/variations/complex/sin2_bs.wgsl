// The complex sine, with a frequency of its own for each of the four real functions in it.
//! uses: detuned
//! ignores fields

override sin2_bs_x1: f32 = 1.0;
override sin2_bs_x2: f32 = 1.0;
override sin2_bs_y1: f32 = 1.0;
override sin2_bs_y2: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * detuned_sin(p, vec4f(sin2_bs_x1, sin2_bs_x2, sin2_bs_y1, sin2_bs_y2));
}
