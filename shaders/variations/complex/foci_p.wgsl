// foci, with `c1` and `c2` weighing the pull of the right focus and of the left one.
//! uses: uneven_foci

override foci_p_c1: f32 = 0.5;
override foci_p_c2: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * uneven_foci(p, foci_p_c1, foci_p_c2);
}
