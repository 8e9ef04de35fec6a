// Adding to the histogram. engine/src/histogram.rs explains its packed words and carries; here a word is two u32s.
// A pass that uses this binds `ledger`, `cells` and `carries`.

// The top bits of the 16-bit fields that overflow when `added` is added to `old`.
fn overflows(old: vec2u, added: vec2u) -> vec2u {
    return ((old & added) | ((old | added) & ~(old + added))) & vec2u(0x80008000);
}

fn count_carries(cell: u32, tops: vec2u) {
    for (var fields = (tops.x >> 15) | (tops.y >> 13); fields != 0; fields &= fields - 1) {
        // Red, green, blue and alpha now stand at bits 0, 16, 2 and 18.
        let bit = firstTrailingBit(fields);
        let counter = 4 * cell + (bit >> 4) + (bit & 2);
        if atomicAdd(&carries[counter], 1) == 0xffffffff {
            atomicStore(&ledger[WRAPS + atomicAdd(&ledger[WRAP_COUNT], 1)], counter);
        }
    }
}

fn add_to_cell(cell: u32, word: vec2u) {
    let tops = overflows(vec2u(atomicAdd(&cells[2 * cell], word.x), atomicAdd(&cells[2 * cell + 1], word.y)), word);
    if (tops.x | tops.y) != 0 {
        count_carries(cell, tops);
        // Green's carry spills into the high half, as it would in one 64-bit addition.
        if (tops.x >> 31) != 0 {
            count_carries(cell, overflows(vec2u(0, atomicAdd(&cells[2 * cell + 1], 1)), vec2u(0, 1)));
        }
    }
}

// A record is an opaque sample in 32 bits. Red and green stand where a cell's word has them, blue just above red,
// and the 14 bits of the cell within its tile fill the gaps.
const EMPTY_RECORD = 0xffffffffu;
const TWO_CHANNELS = 0x003f003fu;

fn make_record(cell: u32, word: vec2u) -> u32 {
    return word.x | ((word.y << 6) & 0xfc0) | (cell << 22) | ((cell << 2) & 0xf000);
}

fn record_cell(record: u32) -> u32 {
    return (record >> 22) | ((record & 0xf000) >> 2);
}

fn record_word(record: u32) -> vec2u {
    return vec2u(record & TWO_CHANNELS, ((record >> 6) & 63) | (FULL << 16));
}
