// Finds the lanes of a subgroup that share a digit. The host adds MAX_LANES, the size of the largest subgroup.

// Masks off the words of a ballot that no subgroup reaches, so that the compiler can drop the work on them.
const BALLOT_WORDS = select(vec4u(0), vec4u(0xffffffff), vec4u(0, 32, 64, 96) < vec4u(MAX_LANES));

// The lanes whose digit agrees with `wanted` in one bit.
fn lanes_with_bit(digit: u32, wanted: u32, bit: u32) -> vec4u {
    let raised = subgroupBallot((digit & (1u << bit)) != 0);
    return select(~raised, raised, (wanted & (1u << bit)) != 0);
}

// The lanes whose digit is this lane's.
fn peers_of(digit: u32) -> vec4u {
    var lanes = subgroupBallot(true) & BALLOT_WORDS;
    for (var i = 0u; i < 8; i++) { lanes &= lanes_with_bit(digit, digit, i); }
    return lanes;
}

fn count_lanes(lanes: vec4u) -> u32 {
    let each = countOneBits(lanes);
    return each.x + each.y + each.z + each.w;
}

fn lanes_below(lane: u32) -> vec4u {
    let word = vec4u(0, 1, 2, 3);
    let own = select(vec4u(0), vec4u((1u << (lane % 32)) - 1), word == vec4u(lane / 32));
    return select(own, vec4u(0xffffffff), word < vec4u(lane / 32));
}

// `lanes` must not be empty.
fn last_lane(lanes: vec4u) -> u32 {
    var last = firstLeadingBit(lanes.x);
    for (var i = 0u; i < 3; i++) { last = select(last, 32 * (i + 1) + firstLeadingBit(lanes[i + 1]), lanes[i + 1] != 0); }
    return last;
}
