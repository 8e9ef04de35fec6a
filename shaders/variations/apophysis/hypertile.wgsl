// Moves the middle tile of a hyperbolic tiling, by `p`-gons that meet `q` at a corner, onto its neighbour number `n`.
//! uses: hypertile

override hypertile_p: f32 = 3.0; //! rounded
override hypertile_q: f32 = 7.0; //! rounded
override hypertile_n: f32 = 0.0; //! rounded

fn variation(p: vec2f, w: f32) -> vec2f {
    let side = cis(-TAU * hypertile_n / hypertile_p);
    return w * hypertile_slide(p, hypertile_stride(hypertile_p, hypertile_q) * side);
}
