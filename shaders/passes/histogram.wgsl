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

// A record is an opaque sample in 32 bits. Red and green stand where the palette has their whole parts, blue just
// below green, and the 14 bits of the cell within its tile fill the gaps.
const EMPTY_RECORD = 0xffffffffu;
const TWO_CHANNELS = 0x003f003fu;

// The bits of `a` that `mask` has, and the others of `b`.
fn mix_bits(mask: u32, a: u32, b: u32) -> u32 {
    return (a & mask) | (b & ~mask);
}

// The colours still have their fractions.
fn make_record(cell: u32, word: vec2u) -> u32 {
    return mix_bits(0x000f03ff, mix_bits(0x3ff, cell, cell << 6), mix_bits(0x03f00000, word.y << 10, word.x));
}

// Has other bits above the cell's.
fn record_cell(record: u32) -> u32 {
    return mix_bits(0x3ff, record, record >> 6);
}

fn record_word(record: u32) -> vec2u {
    return vec2u((record >> FRACTION_BITS) & TWO_CHANNELS, ((record >> 20) & 63) | (FULL << 16));
}
