// The chaos game. ARCHITECTURE.md explains crews, dealing and the log; kernels/cuda/iterate.cu is its twin.
// The host declares THREADS, HAS_FINAL and CHANNELS, and TILES and RECORDS, which are 0 for direct accumulation.

@group(0) @binding(0) var<uniform> k: IterateArguments;
@group(0) @binding(1) var<storage> numbers: array<vec4u>;
@group(0) @binding(2) var<storage> palette: array<vec2u>;
@group(0) @binding(3) var<storage> multipliers: array<u32>;
@group(0) @binding(4) var<storage, read_write> walkers: array<vec4u>;
@group(0) @binding(5) var<storage, read_write> record_log: array<u32>;
@group(0) @binding(6) var<storage, read_write> counters: array<atomic<u32>>;
@group(0) @binding(7) var<storage, read_write> cells: array<CellWord>;
@group(0) @binding(8) var<storage, read_write> carries: array<atomic<u32>>;

const CREWS = THREADS / CREW;
// Groups of 32 walkers are dealt one xform. Results do not depend on whether they are the device's subgroups.
const WARPS = CREW / 32;

// In place of an assignment: the crew goes on with the one it has, or there is none left.
const SAME_ASSIGNMENT = 0xfffffffeu;
const NO_ASSIGNMENT = 0xffffffffu;

var<workgroup> shared_pool: array<vec4u, THREADS>;
// The channels of the points in the pool: the first channel of all points, then the second, and so on.
var<workgroup> shared_channels: array<u32, max(CHANNELS * THREADS, 1)>;
// For each crew, step and warp: the xform's record, and a multiplier and an offset that shuffle the pool.
var<workgroup> shared_deals: array<vec2u, CREWS * LAP * WARPS>;
var<workgroup> shared_draws: array<u32, CREWS * LAP>;
var<workgroup> shared_busy_in_lap: array<atomic<u32>, CREWS>;
var<workgroup> shared_assignments: array<u32, CREWS>;
var<workgroup> shared_segment: u32;

var<private> steps: u32;
var<private> plotted: u32;

// Splits a draw's lowest grain into one for each warp, evenly spaced, and finds the xform of this warp's.
fn deal(moment: u32, tables: u32, draw: u32, warp: u32) -> vec2u {
    let grain = (draw + warp * (GRAINS / WARPS)) % GRAINS;
    var low = 0u;
    var high = k.xforms - 1;
    while low < high {
        let middle = (low + high) / 2;
        if choice_word(tables, middle) > grain {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return vec2u(moment + k.records_at + low * k.record_length, (draw >> 16) | 1);
}

// A crew whose trajectories have all ended claims the next assignment. False if no crew of the block has work.
fn find_work(crew: u32, lane: u32, lap: u32) -> bool {
    if is_live() {
        atomicStore(&shared_busy_in_lap[crew], lap);
    }
    workgroupBarrier();
    if lane == 0 {
        var assignment = SAME_ASSIGNMENT;
        if atomicLoad(&shared_busy_in_lap[crew]) != lap {
            assignment = atomicAdd(&counters[NEXT_ASSIGNMENT], 1);
            assignment = select(NO_ASSIGNMENT, assignment, assignment < k.assignments);
        }
        shared_assignments[crew] = assignment;
    }
    let assignments = workgroupUniformLoad(&shared_assignments);
    if shared_assignments[crew] < SAME_ASSIGNMENT {
        begin(shared_assignments[crew], lane);
    }
    var least = NO_ASSIGNMENT;
    for (var other = 0u; other < CREWS; other++) {
        least = min(least, assignments[other]);
    }
    return least != NO_ASSIGNMENT;
}

fn run_lap(crew: u32, lane: u32) {
    let now = next_moment();
    let moment = now * k.moment_length;
    let tables = k.choices_at + now * k.choices_length;
    let levels = now * (k.last_level + 1);
    let turn = bitcast<vec4f>(numbers[moment]);
    let rest = bitcast<vec4f>(numbers[moment + 1]);
    let deals = crew * LAP * WARPS;
    if k.dealt != 0 {
        if lane < LAP {
            shared_draws[crew * LAP + lane] = bits();
        }
        workgroupBarrier();
        if lane < LAP * WARPS {
            shared_deals[deals + lane] = deal(moment, tables, shared_draws[crew * LAP + lane / WARPS], lane % WARPS);
        }
    }
    // At each step a thread owns one slot of the pool, so the points change hands without a second copy.
    var slot = crew * CREW + lane;
    for (var turn_number = 0u; turn_number < LAP; turn_number++) {
        var chosen = 0u;
        var record: u32;
        if k.dealt != 0 {
            shared_pool[slot] = stowed();
            for (var index = 0u; index < CHANNELS; index++) {
                shared_channels[index * THREADS + slot] = channels[index];
            }
            workgroupBarrier();
            let dealt = shared_deals[deals + turn_number * WARPS + lane / 32];
            slot = crew * CREW + (lane * dealt.y + (dealt.y >> 8)) % CREW;
            unstow(shared_pool[slot]);
            for (var index = 0u; index < CHANNELS; index++) {
                channels[index] = shared_channels[index * THREADS + slot];
            }
            record = dealt.x;
        } else {
            chosen = choose(tables);
            record = moment + k.records_at + chosen * k.record_length;
        }
        let weight = take_step(record, chosen);
        var v = vec4f(point, weight);
        if HAS_FINAL != 0 && weight > 0.0 {
            v = through_final(moment + 2, rest.z, weight);
        }
        let position = fma(turn.xy, v.xx, fma(turn.zw, v.yy, rest.xy));
        // Below zero the sign bit makes the bits of a float larger than those of any width.
        if (v.w > 0.0) & all(bitcast<vec2u>(position) < bitcast<vec2u>(vec2f(vec2u(k.width, k.height)))) {
            let draw = bits();
            let level = min(u32(fma(v.z, k.level_scale, unit(draw) * k.level_spread)), k.last_level);
            plotted++;
            plot(u32(position.y) * k.width + u32(position.x), palette[levels + level], weight, draw);
        }
    }
}

fn add_counts(thread: u32) {
    workgroupBarrier();
    if thread < 3 {
        atomicStore(&shared_bins[thread], 0);
    }
    workgroupBarrier();
    atomicAdd(&shared_bins[0], steps - uncounted);
    atomicAdd(&shared_bins[1], plotted);
    atomicAdd(&shared_bins[2], bad_points);
    workgroupBarrier();
    if thread < 3 {
        let sum = atomicLoad(&shared_bins[thread]);
        if atomicAdd(&counters[COUNTS + 2 * thread], sum) > ~sum {
            atomicAdd(&counters[COUNTS + 2 * thread + 1], 1);
        }
    }
}

@compute @workgroup_size(THREADS)
fn iterate(
    @builtin(local_invocation_index) thread: u32,
    @builtin(global_invocation_id) id: vec3u,
    @builtin(num_workgroups) blocks: vec3u,
) {
    let crew = select(thread / CREW, 0, CREWS == 1);
    let lane = thread % CREW;
    let saved = (2 + (CHANNELS + 3) / 4) * id.x;
    unstow(walkers[saved]);
    generator = walkers[saved + 1].xyz;
    phase = walkers[saved + 1].w >> 11;
    row = walkers[saved + 1].w & ALIAS_MASK;
    for (var index = 0u; index < CHANNELS; index++) {
        channels[index] = walkers[saved + 2 + index / 4][index % 4];
    }
    if lane == 0 {
        atomicStore(&shared_busy_in_lap[crew], 0);
    }
    if TILES > 0 {
        flush(thread, false, 0, false);
    }
    workgroupBarrier();

    // wgpu cannot say how many blocks run at once. So they draw on one stock of segments, each for up to twice its
    // share, and the launch does not end with a last wave of blocks that leaves most of the device idle.
    let stock = k.segments * blocks.x;
    var lap = 0u;
    var working = true;
    for (var taken = 1u; working && taken <= 2 * k.segments; taken++) {
        if thread == 0 {
            shared_segment = atomicAdd(&counters[LOGGED + k.launch], 1);
            if shared_segment >= stock {
                atomicSub(&counters[LOGGED + k.launch], 1);
            }
        }
        let segment = workgroupUniformLoad(&shared_segment);
        if segment >= stock {
            break;
        }
        while lap < taken * k.laps {
            lap++;
            working = find_work(crew, lane, lap);
            if !working {
                break;
            }
            run_lap(crew, lane);
            steps += LAP;
        }
        if TILES > 0 {
            workgroupBarrier();
            flush(thread, true, segment, segment % k.segments == 0);
        }
    }

    walkers[saved] = stowed();
    walkers[saved + 1] = vec4u(generator, (phase << 11) | row);
    for (var index = 0u; index < CHANNELS; index++) {
        walkers[saved + 2 + index / 4][index % 4] = channels[index];
    }
    add_counts(thread);
}
