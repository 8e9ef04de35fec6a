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

// Raises a solid's word, whose top 24 bits are the nearness. Only the high half is raised in place. The first sample of
// each nearness puts the bytes of its low half into the carry counters, each under the nearness, so all four end up with
// the bytes of one sample.
fn raise_word(cell: u32, least: vec2u) {
    let high = 2 * cell + 1;
    if atomicLoad(&cells[high]) < least.y && (atomicMax(&cells[high], least.y) >> 8) < (least.y >> 8) {
        for (var field = 0u; field < 4; field++) {
            atomicMax(&carries[4 * cell + field], (least.y & 0xffffff00) | ((least.x >> (8 * field)) & 255));
        }
    }
}

// `place` counts u32s.
fn add_hits(place: u32, hits: u32) {
    if atomicLoad(&cells[place]) < HITS_FULL {
        atomicAdd(&cells[place], hits);
    }
}
