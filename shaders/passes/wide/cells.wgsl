// Additions to the histogram where there are 64-bit atomics, which take half the time.

alias CellWord = atomic<u64>;

fn add_to_cell(cell: u32, word: vec2u) {
    let added = (u64(word.y) << 32) | u64(word.x);
    let old = atomicAdd(&cells[cell], added);
    let tops = (old & added) | ((old | added) & ~(old + added));
    count_carries(cell, vec2u(u32(tops), u32(tops >> 32)) & vec2u(TOPS));
}

// `place` counts u32s.
fn add_hits(place: u32, hits: u32) {
    let shift = 32 * (place % 2);
    if u32(atomicLoad(&cells[place / 2]) >> shift) < HITS_FULL {
        atomicAdd(&cells[place / 2], u64(hits) << shift);
    }
}
