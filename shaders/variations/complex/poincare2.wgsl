// Slides a hyperbolic tiling, by `p`-gons that meet `q` at a corner, by one tile. Other tilings stay put.
//! uses: hypertile

override poincare2_p: f32 = 3.0; //! also: poincare_p
override poincare2_q: f32 = 7.0; //! also: poincare_q

fn variation(p: vec2f, w: f32) -> vec2f {
    let is_hyperbolic = 1.0 / poincare2_p + 1.0 / poincare2_q < 0.5;
    let neighbour = hypertile_stride(poincare2_p, poincare2_q) * cis(TAU / poincare2_p);
    return w * hypertile_slide(p, select(vec2f(0.0), -neighbour, is_hyperbolic));
}
