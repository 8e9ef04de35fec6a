// Additions to the histogram where there are 64-bit atomics, which take half the time.

alias CellWord = atomic<u64>;

fn joined(halves: vec2u) -> u64 {
    return (u64(halves.y) << 32) | u64(halves.x);
}

// Adds to a cell's word and gives its old value.
fn add_word(cell: u32, word: vec2u) -> vec2u {
    let old = atomicAdd(&cells[cell], joined(word));
    return vec2u(u32(old), u32(old >> 32));
}

// Counts the carries of an addition, which may have been started a while ago.
fn finish_adding(cell: u32, word: vec2u, old: vec2u) {
    let tops = (joined(old) & joined(word)) | ((joined(old) | joined(word)) & ~(joined(old) + joined(word)));
    count_carries(cell, vec2u(u32(tops), u32(tops >> 32)) & vec2u(TOPS));
}

// Makes a cell's word at least so large.
fn raise_word(cell: u32, least: vec2u) {
    let word = (u64(least.y) << 32) | u64(least.x);
    if atomicLoad(&cells[cell]) < word {
        atomicMax(&cells[cell], word);
    }
}

// `place` counts u32s.
fn add_hits(place: u32, hits: u32) {
    let shift = 32 * (place % 2);
    if u32(atomicLoad(&cells[place / 2]) >> shift) < HITS_FULL {
        atomicAdd(&cells[place / 2], u64(hits) << shift);
    }
}
