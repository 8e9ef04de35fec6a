// Sorts a tile by its digit in shared memory, so that the keys of each digit are written out side by side.
//
// The threads work in warps, each on a segment of the tile. split_subgroups.wgsl or split_plain.wgsl says what a warp
// is, and provides `rank_in_warp` and `sum_of_lower_lanes`. The host adds MIN_LANES (the size of the smallest warp),
// DIGIT_WARPS (DIGITS / MIN_LANES) and TABLES. Each warp counts its digits in a table of its own. If there are too few
// tables for that, two warps share one, and each takes half of every word.

const MAX_WARPS = THREADS / MIN_LANES;
const WARPS_PER_TABLE = MAX_WARPS / TABLES;

var<workgroup> shared_tables: array<atomic<u32>, TABLES * DIGITS>;
var<workgroup> shared_sorted: array<u32, TILE>;
// For each digit, what to add to a key's place in the sorted tile to get its place in the output.
var<workgroup> shared_moves: array<u32, DIGITS>;
var<workgroup> shared_warp_sums: array<u32, MAX_WARPS>;

var<private> warp: u32;
var<private> lane: u32;
var<private> warp_size: u32;

fn counter_index(digit: u32) -> u32 {
    return warp / WARPS_PER_TABLE * DIGITS + digit;
}

fn counter_shift() -> u32 {
    return warp % WARPS_PER_TABLE * 16;
}

// This warp's part of a table's word.
fn own_counter(word: u32) -> u32 {
    return select(word, (word >> counter_shift()) & 0xffff, WARPS_PER_TABLE > 1);
}

// The sum of the counters in a table's word.
fn word_total(word: u32) -> u32 {
    return select(word, (word & 0xffff) + (word >> 16), WARPS_PER_TABLE > 1);
}

// Replaces the counts in a word by the places at which their keys start.
fn word_starts(word: u32, start: u32) -> u32 {
    return select(start, start * 0x10001 + (word << 16), WARPS_PER_TABLE > 1);
}

// Turns each warp's count of each digit into the place in the sorted tile at which those keys start.
fn place_digits(thread: u32, output_start: u32) {
    var words: array<u32, TABLES>;
    var in_tile = 0u;
    if thread < DIGITS {
        for (var i = 0u; i < TABLES; i++) { words[i] = atomicLoad(&shared_tables[i * DIGITS + thread]); }
        for (var i = 0u; i < TABLES; i++) { in_tile += word_total(words[i]); }
    }
    var start = sum_of_lower_lanes(in_tile);
    if lane == warp_size - 1 {
        shared_warp_sums[warp] = start + in_tile;
    }
    workgroupBarrier();
    if thread < DIGITS {
        for (var i = 0u; i < DIGIT_WARPS; i++) { start += select(0, shared_warp_sums[i], i < warp); }
        shared_moves[thread] = output_start - start;
        for (var i = 0u; i < TABLES; i++) { atomicStore(&shared_tables[i * DIGITS + thread], word_starts(words[i], start)); start += word_total(words[i]); }
    }
    workgroupBarrier();
}

// The place in the output of the tile's first key with this digit.
fn first_output_place(tile: u32, digit: u32) -> u32 {
    let rows = vec3u(tile, arguments.tiles + tile / TILES_PER_GROUP, arguments.tiles + group_count());
    let words = rows * DIGITS + digit;
    return counts[words.x] + counts[words.y] + counts[words.z];
}

fn put_in_order(key: u32, rank: u32) {
    shared_sorted[own_counter(atomicLoad(&shared_tables[counter_index(digit_of(key))])) + rank] = key;
}

fn write_out(place: u32) {
    let key = shared_sorted[place];
    keys_out[shared_moves[digit_of(key)] + place] = key;
}

fn split_tile(tile: u32) {
    let thread = warp * warp_size + lane;
    load_keys(tile, warp * warp_size * EACH + lane, warp_size);
    let output_start = first_output_place(tile, thread % DIGITS);
    for (var word = thread; word < TABLES * DIGITS; word += THREADS) {
        atomicStore(&shared_tables[word], 0);
    }
    workgroupBarrier();
    var ranks: array<u32, EACH>;
    for (var i = 0u; i < EACH; i++) { ranks[i] = rank_in_warp(digit_of(keys[i])); }
    workgroupBarrier();
    place_digits(thread, output_start);
    for (var i = 0u; i < EACH; i++) { put_in_order(keys[i], ranks[i]); }
    workgroupBarrier();
    if keys_in_tile(tile) == TILE {
        for (var i = 0u; i < EACH; i++) { write_out(thread + THREADS * i); }
    } else {
        for (var place = thread; place < keys_in_tile(tile); place += THREADS) {
            write_out(place);
        }
    }
}
