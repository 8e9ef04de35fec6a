// Completes split.wgsl without subgroups. A warp is any 16 threads in a row.

// Counts this lane's digit, and returns how many of the warp's earlier keys have it. The lanes that share a digit find
// each other by setting their bits in the upper half of its counter.
fn rank_in_warp(digit: u32) -> u32 {
    let own_bit = 0x10000u << lane;
    atomicAdd(&shared_tables[counter_index(digit)], own_bit);
    workgroupBarrier();
    let word = atomicLoad(&shared_tables[counter_index(digit)]);
    workgroupBarrier();
    // One addition clears the bit and counts the key. Its order with the next key's first addition does not matter.
    atomicAdd(&shared_tables[counter_index(digit)], 1 - own_bit);
    return (word & 0xffff) + countOneBits((word & (own_bit - 1)) >> 16);
}

// The sorted tile is still empty when this is called, so it serves as scratch space.
fn sum_of_lower_lanes(value: u32) -> u32 {
    shared_sorted[warp * MIN_LANES + lane] = value;
    workgroupBarrier();
    var sum = 0u;
    for (var i = 0u; i < MIN_LANES; i++) { sum += select(0, shared_sorted[warp * MIN_LANES + i], i < lane); }
    return sum;
}

@compute @workgroup_size(THREADS)
fn split(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_index) thread: u32) {
    warp = thread / MIN_LANES;
    lane = thread % MIN_LANES;
    warp_size = MIN_LANES;
    split_tile(block.x);
}
