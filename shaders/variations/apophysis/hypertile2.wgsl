// Slides the middle tile of a hyperbolic tiling, by `p`-gons that meet `q` at a corner, onto its first neighbour, and
// then turns the disc to a random side.
//! uses: hypertile windings

override hypertile2_p: f32 = 3.0; //! rounded
override hypertile2_q: f32 = 7.0; //! rounded

fn variation(p: vec2f, w: f32) -> vec2f {
    let slid = hypertile_slide(p, vec2f(hypertile_stride(hypertile2_p, hypertile2_q), 0.0));
    return w * cmul(slid, cis(-TAU / hypertile2_p * random_windings(hypertile2_p)));
}
