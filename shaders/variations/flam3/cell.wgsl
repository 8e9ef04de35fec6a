// Deals the tiles of all four quadrants into one, interleaved, and flips y.

override cell_size: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    // At a size of 0 flam3's tile number overflows, and the point stays where it is.
    let tile = floor(p * select(1.0 / cell_size, 0.0, cell_size == 0.0));
    let dealt = abs(2.0 * tile + 0.5) - 0.5;
    return w * conj(p + cell_size * (dealt - tile));
}
