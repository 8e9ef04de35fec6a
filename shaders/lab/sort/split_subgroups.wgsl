// Completes split.wgsl with subgroups as its warps.

// Counts this lane's digit, and returns how many of the warp's earlier keys have it.
fn rank_in_warp(digit: u32) -> u32 {
    let peers = peers_of(digit);
    let lower_peers = count_lanes(peers & lanes_below(lane));
    let leader = last_lane(peers);
    var word = 0u;
    if lane == leader {
        word = atomicAdd(&shared_tables[counter_index(digit)], (lower_peers + 1) << counter_shift());
    }
    return own_counter(subgroupShuffle(word, leader)) + lower_peers;
}

fn sum_of_lower_lanes(value: u32) -> u32 {
    return subgroupExclusiveAdd(value);
}

@compute @workgroup_size(THREADS)
fn split(
    @builtin(workgroup_id) block: vec3u,
    @builtin(subgroup_id) subgroup: u32,
    @builtin(subgroup_invocation_id) invocation: u32,
    @builtin(subgroup_size) size: u32,
) {
    warp = subgroup;
    lane = invocation;
    warp_size = size;
    split_tile(block.x);
}
