// The histograms of sort.wgsl that need subgroups.

// The lanes whose digit has the same low bits as `wanted`.
fn lanes_like(digit: u32, wanted: u32, bits: u32) -> vec4u {
    var lanes = subgroupBallot(true);
    for (var bit = 1u; bit < (1u << bits); bit *= 2) {
        let raised = subgroupBallot((digit & bit) != 0);
        lanes &= select(~raised, raised, (wanted & bit) != 0);
    }
    return lanes;
}

// For subgroups of any size.
@compute @workgroup_size(THREADS)
fn count_ballot(
    @builtin(local_invocation_index) local: u32,
    @builtin(workgroup_id) block: vec3u,
    @builtin(subgroup_invocation_id) lane: u32,
) {
    begin(local, block);
    for (var i = 0u; i < EACH; i++) {
        let digit = digit_of(key(i));
        let peers = lanes_like(digit, digit, 8);
        let firsts = select(vec4u(128), firstTrailingBit(peers) + vec4u(0, 32, 64, 96), peers != vec4u(0));
        if lane == min(min(firsts.x, firsts.y), min(firsts.z, firsts.w)) {
            atomicAdd(&shared_table[digit], dot(countOneBits(peers), vec4u(1)));
        }
    }
    store_table();
}

// For subgroups of 32.
@compute @workgroup_size(THREADS)
fn count_ballot5(
    @builtin(local_invocation_index) local: u32,
    @builtin(workgroup_id) block: vec3u,
    @builtin(subgroup_invocation_id) lane: u32,
) {
    begin(local, block);
    var own: array<u32, 8>;
    for (var i = 0u; i < EACH; i++) {
        let digit = digit_of(key(i));
        let mine = lanes_like(digit, lane, 5).x;
        let raised = vec3u(subgroupBallot((digit & 32) != 0).x, subgroupBallot((digit & 64) != 0).x, subgroupBallot(digit >= 128).x);
        for (var high = 0u; high < 8; high++) {
            let like = select(~raised, raised, (vec3u(high) & vec3u(1, 2, 4)) != vec3u(0));
            own[high] += countOneBits(mine & like.x & like.y & like.z);
        }
    }
    for (var high = 0u; high < 8; high++) {
        atomicAdd(&shared_table[32 * high + lane], own[high]);
    }
    store_table();
}
