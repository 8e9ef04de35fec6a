// The chaos game. ARCHITECTURE.md explains crews, dealing and the log; kernels/cuda/iterate.cu is its twin.
// The host declares HAS_FINAL, RGB, SOLID and CHANNELS.

@group(0) @binding(0) var<uniform> k: IterateArguments;
@group(0) @binding(1) var<storage> numbers: array<vec4u>;
@group(0) @binding(2) var<storage> palette: array<vec2u>;
@group(0) @binding(3) var<storage> multipliers: array<u32>;
@group(0) @binding(4) var<storage, read_write> walkers: array<vec4u>;
@group(0) @binding(5) var<storage, read_write> sample_log: array<u32>;
@group(0) @binding(6) var<storage, read_write> counters: array<atomic<u32>>;
@group(0) @binding(7) var<storage, read_write> cells: array<CellWord>;
@group(0) @binding(8) var<storage, read_write> carries: array<atomic<u32>>;

var<workgroup> shared_segment: u32;
var<workgroup> shared_counts: array<atomic<u32>, 3>;

var<private> steps: u32;
var<private> plotted: u32;
// The random bits that round a sample.
var<private> dither: u32;

// Takes the walker through one xform, and plots it if it is in view.
fn step_and_plot(record: u32, chosen: u32) {
    let weight = take_step(record, chosen);
    var v = vec4f(point, weight);
    if HAS_FINAL != 0 && weight > 0.0 {
        v = through_final(weight);
    }
    let position = fma(moment.turn.xy, v.xx, fma(moment.turn.zw, v.yy, moment.shift));
    // Below zero the sign bit makes the bits of a float larger than those of any width.
    if (v.w > 0.0) & all(bitcast<vec2u>(position) < bitcast<vec2u>(vec2f(vec2u(k.width, k.height)))) {
        let cell = u32(position.y) * k.width + u32(position.x);
        plotted++;
        if SOLID != 0 {
            let surface = vec2u(bitcast<vec2f>(vec2u(channels[0], channels[SOLID])));
            keep_nearest(cell, surface.x, u32(v.z) | (surface.y << 24), position);
        } else {
            plot(cell, level_of(moment.levels, v.z, dither), weight, dither);
        }
    }
}

// Takes the steps of one segment. False if the block has run out of work.
fn fill_segment() -> bool {
    for (var run = 0u; run < k.runs; run++) {
        if steps % LAP == 0 {
            if !find_work(steps) {
                return false;
            }
            next_moment();
            dither = bits();
            if DEALT != 0 {
                deal();
            }
        }
        let first = steps % LAP;
        for (var step_of_lap = first; step_of_lap < first + k.run_steps; step_of_lap++) {
            var chosen = 0u;
            var record: u32;
            if DEALT != 0 {
                record = shuffle(step_of_lap);
            } else {
                chosen = choose();
                record = moment.records + chosen * k.record_length;
            }
            dither += DITHER_STEP;
            step_and_plot(record, chosen);
        }
        steps += k.run_steps;
    }
    return true;
}

// Claims the next `count` segments of the launch's `total`, and gives the first. There are none left if that is `total`.
fn claim_segments(thread: u32, count: u32, total: u32) -> u32 {
    if thread == 0 {
        shared_segment = min(atomicAdd(&counters[LOGGED + k.launch], count), total);
        if shared_segment == total {
            atomicSub(&counters[LOGGED + k.launch], count);
        }
    }
    return workgroupUniformLoad(&shared_segment);
}

fn add_counts(thread: u32) {
    let own = sum_for_subgroup(vec3u(steps - uncounted, plotted, bad_points));
    if any(own != vec3u()) {
        atomicAdd(&shared_counts[0], own.x);
        atomicAdd(&shared_counts[1], own.y);
        atomicAdd(&shared_counts[2], own.z);
    }
    workgroupBarrier();
    if thread < 3 {
        let sum = atomicLoad(&shared_counts[thread]);
        if sum != 0 && atomicAdd(&counters[COUNTS + 2 * thread], sum) > ~sum {
            atomicAdd(&counters[COUNTS + 2 * thread + 1], 1);
        }
    }
}

@compute @workgroup_size(THREADS)
fn iterate(
    @builtin(local_invocation_index) thread: u32,
    @builtin(workgroup_id) block: vec3u,
    @builtin(num_workgroups) blocks: vec3u,
) {
    // wgpu cannot say how many blocks run at once. So they draw on one stock of segments, each for up to twice its
    // share, and the launch does not end with a last wave of blocks that leaves most of the device idle. A claim is
    // for whole laps, because a launch cannot end within one.
    let total = k.segments * blocks.x;
    let per_claim = LAP / k.run_steps;
    if thread < 3 {
        atomicStore(&shared_counts[thread], 0);
    }
    join_crew(thread);
    var first = claim_segments(thread, per_claim, total);
    if first == total {
        return;
    }
    let saved = (2 + (CHANNELS + 3) / 4) * ((k.first_saved_block + block.x) % k.saved_blocks * THREADS + thread);
    restore_walker(saved);
    if SAMPLE_ROOM > 0 {
        prepare_bins(thread);
    }

    var working = true;
    for (var taken = per_claim; first < total; taken += per_claim) {
        for (var segment = first; segment < first + per_claim; segment++) {
            if working {
                working = fill_segment();
            }
            if SAMPLE_ROOM > 0 {
                workgroupBarrier();
                flush(thread, segment, segment % k.segments == 0);
                workgroupBarrier();
            }
        }
        if !working || taken >= 2 * k.segments {
            break;
        }
        first = claim_segments(thread, per_claim, total);
    }
    save_walker(saved);
    add_counts(thread);
}
