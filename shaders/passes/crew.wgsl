// What the walkers of one crew do together: claim an assignment, deal xforms to their warps and shuffle their points.
// kernels/cuda/crew.cuh is its twin. The host declares THREADS and DEALT.

const CREWS = THREADS / CREW;
// Groups of 32 walkers are dealt one xform. Results do not depend on whether they are the device's subgroups.
const WARPS = CREW / 32;

// In place of an assignment: the crew goes on with the one it has, or there is none left.
const SAME_ASSIGNMENT = 0xfffffffeu;
const NO_ASSIGNMENT = 0xffffffffu;

var<workgroup> shared_pool: array<vec4u, max(DEALT * THREADS, 1)>;
var<workgroup> shared_channels: array<Channels, max(DEALT * min(CHANNELS, 1) * THREADS, 1)>;
// For each crew, step and warp: the xform's record, and a multiplier and an offset that shuffle the pool.
var<workgroup> shared_deals: array<vec2u, max(DEALT * CREWS * LAP * WARPS, 1)>;
var<workgroup> shared_draws: array<u32, CREWS * LAP>;
// For each crew, the last count of steps at which it had a live walker.
var<workgroup> shared_busy_at: array<atomic<u32>, CREWS>;
var<workgroup> shared_assignments: array<u32, CREWS>;

var<private> crew: u32;
var<private> lane: u32;
// At each step a thread owns one slot of the pool, so the points change hands without a second copy.
var<private> slot: u32;

fn join_crew(thread: u32) {
    crew = select(thread / CREW, 0, CREWS == 1);
    lane = thread % CREW;
    if lane == 0 {
        atomicStore(&shared_busy_at[crew], 0xffffffff);
    }
}

// A crew whose trajectories have all ended claims the next assignment. False if no crew of the block has work.
fn find_work(steps: u32) -> bool {
    if is_live() {
        atomicStore(&shared_busy_at[crew], steps);
    }
    workgroupBarrier();
    if lane == 0 {
        var assignment = SAME_ASSIGNMENT;
        if atomicLoad(&shared_busy_at[crew]) != steps {
            assignment = atomicAdd(&counters[NEXT_ASSIGNMENT], 1);
            assignment = select(NO_ASSIGNMENT, assignment, assignment < k.assignments);
        }
        shared_assignments[crew] = assignment;
    }
    let assignments = workgroupUniformLoad(&shared_assignments);
    if shared_assignments[crew] < SAME_ASSIGNMENT {
        begin(shared_assignments[crew], lane);
    }
    // A block has at most four crews.
    return (assignments[0] & assignments[1 % CREWS] & assignments[2 % CREWS] & assignments[3 % CREWS]) != NO_ASSIGNMENT;
}

// Splits a draw's lowest grain into one for each warp, evenly spaced, and finds the xform of this warp's.
fn dealt_xform(draw: u32, warp: u32) -> u32 {
    let grain = (draw + warp * (GRAINS / WARPS)) % GRAINS;
    var low = 0u;
    var high = k.xforms - 1;
    while low < high {
        let middle = (low + high) / 2;
        if choice_word(middle) > grain {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

// Deals all steps of a lap.
fn deal() {
    if lane < LAP {
        shared_draws[crew * LAP + lane] = bits();
    }
    workgroupBarrier();
    if lane < LAP * WARPS {
        let draw = shared_draws[crew * LAP + lane / WARPS];
        let record = moment.records + dealt_xform(draw, lane % WARPS) * k.record_length;
        shared_deals[crew * LAP * WARPS + lane] = vec2u(record, (draw >> 16) | 1);
    }
    slot = crew * CREW + lane;
}

// Swaps the walker's point for another of the crew's, and gives the record of the xform that its warp was dealt.
fn shuffle(step_of_lap: u32) -> u32 {
    shared_pool[slot] = packed_point();
    if CHANNELS > 0 {
        shared_channels[slot] = channels;
    }
    workgroupBarrier();
    let dealt = shared_deals[(crew * LAP + step_of_lap) * WARPS + lane / 32];
    slot = crew * CREW + (lane * dealt.y + (dealt.y >> 8)) % CREW;
    unpack_point(shared_pool[slot]);
    if CHANNELS > 0 {
        channels = shared_channels[slot];
    }
    return dealt.x;
}
