// The chaos game. ARCHITECTURE.md explains crews, dealing and the log; kernels/cuda/iterate.cu is its twin.
// The host declares THREADS, and TILES and RECORDS, which are 0 for direct accumulation.

@group(0) @binding(0) var<uniform> k: IterateArguments;
@group(0) @binding(1) var<storage> numbers: array<vec4u>;
@group(0) @binding(2) var<storage> palette: array<vec2u>;
@group(0) @binding(3) var<storage> multipliers: array<u32>;
@group(0) @binding(4) var<storage, read_write> walkers: array<vec4u>;
@group(0) @binding(5) var<storage, read_write> record_log: array<u32>;
@group(0) @binding(6) var<storage, read_write> ledger: array<atomic<u32>>;
@group(0) @binding(7) var<storage, read_write> cells: array<atomic<u32>>;
@group(0) @binding(8) var<storage, read_write> carries: array<atomic<u32>>;

const CREWS = THREADS / CREW;
// Groups of 32 walkers are dealt one xform. Results do not depend on whether they are the device's subgroups.
const WARPS = CREW / 32;

// A point's age, from the low bits up: the steps it has left to plot, the xaos row of its last xform, its bad steps
// in a row, and what is left of its fuse.
const ROW_SHIFT = 14u;
const BAD_SHIFT = 25u;
const FUSE_SHIFT = 28u;
const LEFT_MASK = (1u << ROW_SHIFT) - 1;
const HISTORY_MASK = (1u << FUSE_SHIFT) - 1 - LEFT_MASK;

// In place of a job: the crew goes on with the one it has, or there is none left.
const SAME_JOB = 0xfffffffeu;
const NO_JOB = 0xffffffffu;

var<workgroup> shared_pool: array<vec4u, THREADS>;
// For each crew, step and warp: the xform in the low half, then a multiplier and an offset that shuffle the pool.
var<workgroup> shared_deals: array<u32, CREWS * LAP * WARPS>;
var<workgroup> shared_draws: array<u32, CREWS * LAP>;
var<workgroup> shared_busy_in_lap: array<atomic<u32>, CREWS>;
var<workgroup> shared_jobs: array<u32, CREWS>;
var<workgroup> shared_segment: u32;
// Also where the counts are summed at the end.
var<workgroup> shared_bins: array<atomic<u32>, max(TILES, 3)>;
var<workgroup> shared_records: array<u32, max(RECORDS, 1)>;

// x, y and colour.
var<private> point: vec3f;
var<private> age: u32;
var<private> moment_number: u32;
// Iterations, plotted samples and bad points.
var<private> counts: vec3u;

fn is_live() -> bool {
    return (age & LEFT_MASK) != 0;
}

// By the bits, because a shader compiler may assume that there are no NaNs.
fn is_bad(p: vec2f) -> bool {
    let sizes = bitcast<vec2u>(p) << vec2u(1);
    return max(sizes.x, sizes.y) > (BAD_ABOVE << 1);
}

fn anywhere() -> vec2f {
    let x = random();
    return 2.0 * vec2f(x, random()) - 1.0;
}

fn stowed() -> vec4u {
    return vec4u(bitcast<vec3u>(point), age);
}

fn unstow(words: vec4u) {
    point = bitcast<vec3f>(words.xyz);
    age = words.w;
}

fn begin(job: u32, lane: u32) {
    seed(job, lane);
    moment_number = job % k.moments;
    let in_last_part = min(k.last_part - min(k.last_part, lane * TRAJECTORY), TRAJECTORY);
    let start = anywhere();
    point = vec3f(start, random());
    age = select(in_last_part, TRAJECTORY, job / k.moments < k.whole_parts) | (FUSE << FUSE_SHIFT);
}

fn choice_word(moment: u32, index: u32) -> u32 {
    return numbers[moment + k.choices_at + index / 4][index % 4];
}

fn choose(moment: u32) -> u32 {
    let draw = bits();
    let column = draw & k.column_mask;
    let entry = choice_word(moment, ((age >> ROW_SHIFT) & ALIAS_MASK) * k.row_length + column);
    return select(entry & ALIAS_MASK, column, (draw | ALIAS_MASK) < entry);
}

// Splits a draw's lowest grain into one for each warp, evenly spaced, and finds the xform of this warp's.
fn deal(moment: u32, draw: u32, warp: u32) -> u32 {
    let grain = (draw + warp * (GRAINS / WARPS)) % GRAINS;
    var low = 0u;
    var high = k.xforms - 1;
    while low < high {
        let middle = (low + high) / 2;
        if choice_word(moment, middle) > grain {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return (draw & 0xffff0000) | 0x10000 | low;
}

// Moves the point, and gives the weight to plot it with: 0 during the fuse and after a bad step.
fn take_step(moment: u32, chosen: u32) -> f32 {
    let v = xform(moment + k.records_at + chosen * k.record_length, vec4f(point, 0.0));
    point = v.xyz;
    if is_bad(v.xy) {
        point = vec3f(anywhere(), v.z);
        age += 1u << BAD_SHIFT;
        counts.z++;
        if ((age >> BAD_SHIFT) & 7) < BAD_RUN {
            return 0.0;
        }
    }
    let fusing = (age >> FUSE_SHIFT) != 0;
    age = (age & ~HISTORY_MASK) + ((chosen + 1) << ROW_SHIFT) - select(1, 1u << FUSE_SHIFT, fusing);
    counts.x += u32(!fusing);
    return select(v.w, 0.0, fusing);
}

fn through_final(moment: u32, probability: f32) -> vec3f {
    if probability > 0.0 && (probability >= 1.0 || random() < probability) {
        let v = final_xform(moment + 2, vec4f(point, 0.0));
        if is_bad(v.xy) {
            return vec3f(anywhere(), v.z);
        }
        return v.xyz;
    }
    return point;
}

fn plot(cell: u32, color: vec2u, weight: f32, draw: u32) {
    var word: vec2u;
    if weight == k.whole_weight {
        let dither = (draw & ((1u << FRACTION_BITS) - 1)) * 0x10001;
        word = ((color + dither) >> vec2u(FRACTION_BITS)) & vec2u(TWO_CHANNELS);
        if TILES > 0 {
            let bin = atomicAdd(&shared_bins[cell >> k.tile_shift], 1u << CURSOR_SHIFT);
            let place = bin >> CURSOR_SHIFT;
            if place < 4 * (bin & ((1u << CURSOR_SHIFT) - 1)) {
                shared_records[place] = make_record(cell, word);
                return;
            }
        }
        word *= k.gain;
    } else {
        let dither = unit(reverseBits(draw));
        let scale = weight * f32(k.gain) / f32(1u << FRACTION_BITS);
        let channels = vec4u(vec4f(vec4u(color & vec2u(0xffff), color >> vec2u(16))) * scale + dither);
        word = channels.xy | (channels.zw << vec2u(16));
        if k.hits_at != 0 && atomicLoad(&cells[k.hits_at + cell]) < HITS_FULL {
            atomicAdd(&cells[k.hits_at + cell], u32(weight * f32(HIT) + dither));
        }
    }
    add_to_cell(cell, word);
}

// Moves the block's records to a segment of the log, if `keep`, and empties its bins.
fn flush(thread: u32, keep: bool, segment: u32, survey: bool) {
    for (var i = thread; i < k.segment_length; i += THREADS) {
        if keep {
            record_log[segment * k.segment_length + i] = shared_records[i];
        }
        shared_records[i] = EMPTY_RECORD;
    }
    for (var tile = thread; tile < k.tiles; tile += THREADS) {
        let empty = atomicLoad(&ledger[BINS + tile]);
        let offered = (atomicExchange(&shared_bins[tile], empty) - empty) >> CURSOR_SHIFT;
        if survey && offered != 0 {
            atomicAdd(&ledger[DEMAND + tile], offered);
        }
    }
}

// A crew whose trajectories have all ended claims the next job. False if no crew of the block has work.
fn find_work(crew: u32, lane: u32, lap: u32) -> bool {
    if is_live() {
        atomicStore(&shared_busy_in_lap[crew], lap);
    }
    workgroupBarrier();
    if lane == 0 {
        var job = SAME_JOB;
        if atomicLoad(&shared_busy_in_lap[crew]) != lap {
            job = atomicAdd(&ledger[NEXT_JOB], 1);
            job = select(NO_JOB, job, job < k.jobs);
        }
        shared_jobs[crew] = job;
    }
    let jobs = workgroupUniformLoad(&shared_jobs);
    if shared_jobs[crew] < SAME_JOB {
        begin(shared_jobs[crew], lane);
    }
    var least = NO_JOB;
    for (var other = 0u; other < CREWS; other++) {
        least = min(least, jobs[other]);
    }
    return least != NO_JOB;
}

fn run_lap(crew: u32, lane: u32) {
    let moment = moment_number * k.moment_length;
    let levels = moment_number * (k.last_level + 1);
    let turn = bitcast<vec4f>(numbers[moment]);
    let rest = bitcast<vec4f>(numbers[moment + 1]);
    let deals = crew * LAP * WARPS;
    if k.dealt != 0 {
        if lane < LAP {
            shared_draws[crew * LAP + lane] = bits();
        }
        workgroupBarrier();
        if lane < LAP * WARPS {
            shared_deals[deals + lane] = deal(moment, shared_draws[crew * LAP + lane / WARPS], lane % WARPS);
        }
    }
    // At each step a thread owns one slot of the pool, so the points change hands without a second copy.
    var slot = crew * CREW + lane;
    for (var turn_number = 0u; turn_number < LAP; turn_number++) {
        var chosen: u32;
        if k.dealt != 0 {
            shared_pool[slot] = stowed();
            workgroupBarrier();
            let dealt = shared_deals[deals + turn_number * WARPS + lane / 32];
            slot = crew * CREW + (lane * (dealt >> 16) + (dealt >> 24)) % CREW;
            unstow(shared_pool[slot]);
            chosen = dealt & 0xffff;
        } else {
            chosen = choose(moment);
        }
        var weight = 0.0;
        if is_live() {
            weight = take_step(moment, chosen);
        }
        if weight > 0.0 {
            let v = through_final(moment, rest.z);
            let position = fma(turn.xy, v.xx, fma(turn.zw, v.yy, rest.xy));
            // Below zero the sign bit makes the bits of a float larger than those of any width.
            if all(bitcast<vec2u>(position) < bitcast<vec2u>(vec2f(vec2u(k.width, k.height)))) {
                let draw = bits();
                let level = min(u32(fma(v.z, k.level_scale, unit(draw) * k.level_spread)), k.last_level);
                counts.y++;
                plot(u32(position.y) * k.width + u32(position.x), palette[levels + level], weight, draw);
            }
        }
    }
}

fn add_counts(thread: u32) {
    workgroupBarrier();
    if thread < 3 {
        atomicStore(&shared_bins[thread], 0);
    }
    workgroupBarrier();
    atomicAdd(&shared_bins[0], counts.x);
    atomicAdd(&shared_bins[1], counts.y);
    atomicAdd(&shared_bins[2], counts.z);
    workgroupBarrier();
    if thread < 3 {
        let sum = atomicLoad(&shared_bins[thread]);
        if atomicAdd(&ledger[COUNTS + 2 * thread], sum) > ~sum {
            atomicAdd(&ledger[COUNTS + 2 * thread + 1], 1);
        }
    }
}

@compute @workgroup_size(THREADS)
fn iterate(@builtin(local_invocation_index) thread: u32, @builtin(global_invocation_id) id: vec3u) {
    let crew = select(thread / CREW, 0, CREWS == 1);
    let lane = thread % CREW;
    unstow(walkers[2 * id.x]);
    generator = walkers[2 * id.x + 1].xyz;
    moment_number = walkers[2 * id.x + 1].w;
    if lane == 0 {
        atomicStore(&shared_busy_in_lap[crew], 0);
    }
    if TILES > 0 {
        flush(thread, false, 0, false);
    }
    workgroupBarrier();

    var lap = 0u;
    var working = true;
    for (var segment = 1u; working && segment <= k.segments; segment++) {
        while lap < segment * k.laps {
            lap++;
            working = find_work(crew, lane, lap);
            if !working {
                break;
            }
            run_lap(crew, lane);
        }
        if TILES > 0 {
            if thread == 0 {
                shared_segment = atomicAdd(&ledger[LOGGED + k.launch], 1);
            }
            flush(thread, true, workgroupUniformLoad(&shared_segment), segment == k.segments);
        }
    }

    walkers[2 * id.x] = stowed();
    walkers[2 * id.x + 1] = vec4u(generator, moment_number);
    add_counts(thread);
}
