// Additions to the histogram in plain WGSL, where a cell's word is two atomics.

alias CellWord = atomic<u32>;

// Adds to a cell's word and gives its old value.
fn add_word(cell: u32, word: vec2u) -> vec2u {
    return vec2u(atomicAdd(&cells[2 * cell], word.x), atomicAdd(&cells[2 * cell + 1], word.y));
}

// Counts the carries of an addition, which may have been started a while ago.
fn finish_adding(cell: u32, word: vec2u, old: vec2u) {
    let tops = overflows(old, word);
    if (tops.x | tops.y) != 0 {
        count_carries(cell, tops);
        // Green's carry spills into the high half, as it would in one 64-bit addition.
        if (tops.x >> 31) != 0 {
            count_carries(cell, overflows(vec2u(0, atomicAdd(&cells[2 * cell + 1], 1)), vec2u(0, 1)));
        }
    }
}

// Makes a cell's word at least so large. Its high half must be 0.
fn raise_word(cell: u32, least: u32) {
    atomicMax(&cells[2 * cell], least);
}

// `place` counts u32s.
fn add_hits(place: u32, hits: u32) {
    if atomicLoad(&cells[place]) < HITS_FULL {
        atomicAdd(&cells[place], hits);
    }
}
