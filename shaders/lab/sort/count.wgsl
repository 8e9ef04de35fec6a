// The histograms of a tile's digits that need no subgroups. A block has a thread for each digit.

var<workgroup> shared_counts: array<atomic<u32>, DIGITS>;
var<workgroup> shared_banks: array<atomic<u32>, DIGITS / 2 * 32>;
var<workgroup> shared_segments: array<atomic<u32>, THREADS / 32 * DIGITS>;

fn begin_counting(tile: u32, thread: u32) {
    load_keys(tile, thread, THREADS);
    atomicStore(&shared_counts[thread], 0);
    workgroupBarrier();
}

// The padding of the last tile has been counted as the last digit.
fn store_count(tile: u32, digit: u32, count: u32) {
    counts[tile * DIGITS + digit] = count - select(0, TILE - keys_in_tile(tile), digit == DIGITS - 1);
}

fn finish_counting(tile: u32, thread: u32) {
    workgroupBarrier();
    store_count(tile, thread, atomicLoad(&shared_counts[thread]));
}

@compute @workgroup_size(THREADS)
fn count_atomic(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) block: vec3u) {
    begin_counting(block.x, thread);
    for (var i = 0u; i < EACH; i++) { atomicAdd(&shared_counts[digit_of(keys[i])], 1); }
    finish_counting(block.x, thread);
}

fn count_in_bank(bank: u32, digit: u32) {
    atomicAdd(&shared_banks[digit / 2 * 32 + bank], 1u << (digit % 2 * 16));
}

// Each of 32 threads in a row has counters in a bank of its own, two to a word.
@compute @workgroup_size(THREADS)
fn count_banked(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) block: vec3u) {
    load_keys(block.x, thread, THREADS);
    for (var word = thread; word < DIGITS / 2 * 32; word += THREADS) {
        atomicStore(&shared_banks[word], 0);
    }
    workgroupBarrier();
    for (var i = 0u; i < EACH; i++) { count_in_bank(thread % 32, digit_of(keys[i])); }
    workgroupBarrier();
    var pair = 0u;
    for (var i = 0u; i < 32; i++) { pair += atomicLoad(&shared_banks[thread / 2 * 32 + (i + thread / 2) % 32]); }
    store_count(block.x, thread, (pair >> (thread % 2 * 16)) & 0xffff);
}

// Every 32 threads have a table of their own.
@compute @workgroup_size(THREADS)
fn count_segments(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) block: vec3u) {
    load_keys(block.x, thread, THREADS);
    for (var table = 0u; table < THREADS / 32; table++) {
        atomicStore(&shared_segments[table * DIGITS + thread], 0);
    }
    workgroupBarrier();
    for (var i = 0u; i < EACH; i++) { atomicAdd(&shared_segments[thread / 32 * DIGITS + digit_of(keys[i])], 1); }
    workgroupBarrier();
    var count = 0u;
    for (var table = 0u; table < THREADS / 32; table++) {
        count += atomicLoad(&shared_segments[table * DIGITS + thread]);
    }
    store_count(block.x, thread, count);
}
