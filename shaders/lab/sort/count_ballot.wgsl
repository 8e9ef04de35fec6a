// The histograms that need subgroups. They follow count.wgsl and ballot.wgsl.

// The last of the lanes that share a digit adds for them all.
fn count_for_peers(lane: u32, digit: u32) {
    let peers = peers_of(digit);
    if lane == last_lane(peers) {
        atomicAdd(&shared_counts[digit], count_lanes(peers));
    }
}

@compute @workgroup_size(THREADS)
fn count_ballot(
    @builtin(local_invocation_index) thread: u32,
    @builtin(workgroup_id) block: vec3u,
    @builtin(subgroup_invocation_id) lane: u32,
) {
    begin_counting(block.x, thread);
    for (var i = 0u; i < EACH; i++) { count_for_peers(lane, digit_of(keys[i])); }
    finish_counting(block.x, thread);
}

// The counts of the eight digits whose low five bits are this lane's number.
var<private> own_counts: array<u32, 8>;

// The lanes whose digit has `wanted` in its three high bits, given the ballots of those bits.
fn lanes_with_high_bits(raised: vec3u, wanted: u32) -> u32 {
    let like = select(~raised, raised, (vec3u(wanted) & vec3u(1, 2, 4)) != vec3u(0));
    return like.x & like.y & like.z;
}

fn count_in_registers(lane: u32, digit: u32) {
    var low = 0xffffffffu;
    for (var i = 0u; i < 5; i++) { low &= lanes_with_bit(digit, lane, i).x; }
    var raised: vec3u;
    for (var i = 0u; i < 3; i++) { raised[i] = subgroupBallot((digit & (32u << i)) != 0).x; }
    for (var i = 0u; i < 8; i++) { own_counts[i] += countOneBits(low & lanes_with_high_bits(raised, i)); }
}

// This kernel needs subgroups of exactly 32 lanes.
@compute @workgroup_size(THREADS)
fn count_ballot5(
    @builtin(local_invocation_index) thread: u32,
    @builtin(workgroup_id) block: vec3u,
    @builtin(subgroup_invocation_id) lane: u32,
) {
    begin_counting(block.x, thread);
    for (var i = 0u; i < EACH; i++) { count_in_registers(lane, digit_of(keys[i])); }
    for (var i = 0u; i < 8; i++) { atomicAdd(&shared_counts[32 * i + lane], own_counts[i]); }
    finish_counting(block.x, thread);
}
