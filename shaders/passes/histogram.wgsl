// Adding to the histogram. core/engine/src/histogram.rs explains its packed words and carries; here a word is two u32s.
// A pass that uses this binds `counters`, `cells` and `carries`.

const TOPS = 0x80008000u;

// The top bits of the 16-bit fields that overflow when `added` is added to `old`.
fn overflows(old: vec2u, added: vec2u) -> vec2u {
    return ((old & added) | ((old | added) & ~(old + added))) & vec2u(TOPS);
}

fn count_carries(cell: u32, tops: vec2u) {
    for (var fields = (tops.x >> 15) | (tops.y >> 13); fields != 0; fields &= fields - 1) {
        // Red, green, blue and alpha now stand at bits 0, 16, 2 and 18.
        let bit = firstTrailingBit(fields);
        let counter = 4 * cell + (bit >> 4) + (bit & 2);
        if atomicAdd(&carries[counter], 1) == 0xffffffff {
            atomicStore(&counters[WRAPS + atomicAdd(&counters[WRAP_COUNT], 1)], counter);
        }
    }
}

// Starts an addition that `finish_adding` completes, and gives the old word. Adding nothing touches no cell.
fn start_adding(cell: u32, word: vec2u) -> vec2u {
    if (word.x | word.y) == 0 {
        return vec2u();
    }
    return add_word(cell, word);
}

fn add_to_cell(cell: u32, word: vec2u) {
    finish_adding(cell, word, add_word(cell, word));
}

// Keeps a solid's sample if it is the nearest so far. The word is the host's `Surface`.
fn keep_nearest(cell: u32, nearness: u32, bytes: u32, position: vec2f) {
    let place = vec2u(16.0 * position) & vec2u(15);
    raise_word(cell, vec2u(bytes, (nearness << 8) | place.x | (place.y << 4)));
}
