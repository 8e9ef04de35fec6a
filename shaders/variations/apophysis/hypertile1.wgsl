// Slides the middle tile of a hyperbolic tiling, by `p`-gons that meet `q` at a corner, onto a random neighbour.
//! uses: hypertile

override hypertile1_p: f32 = 3.0; //! rounded
override hypertile1_q: f32 = 7.0; //! rounded

fn variation(p: vec2f, w: f32) -> vec2f {
    let side = cis(-random_branch(trunc(hypertile1_p), hypertile1_p));
    return w * hypertile_slide(p, hypertile_stride(hypertile1_p, hypertile1_q) * side);
}
