// Sorts the samples of one bin, which covers many tiles, into a queue for each tile. A block takes a chunk at a time:
// it counts the chunk's samples by tile, reserves room for them in the queues, orders them in workgroup memory and
// writes them out in runs. kernels/cuda/split.cu is its twin. The host declares TILE_BITS and CHUNK_GROUPS.

@group(0) @binding(7) var<storage, read_write> queued: array<u32>;

const TILES = 1u << (SAMPLE_CELL_BITS - TILE_BITS);

// The chunk's samples in the order of their tiles.
var<workgroup> shared_sorted: array<u32, 4 * CHUNK_GROUPS * THREADS>;
// For each tile: what to add to a place in `shared_sorted` to get that in the queue, and where the queue ends.
var<workgroup> shared_places: array<vec2u, TILES>;
// Each tile's samples in the chunk. The last counts take the empty samples, which saves a branch.
var<workgroup> shared_counts: array<atomic<u32>, TILES + SPARE_COUNTS>;
var<workgroup> shared_starts: array<u32, TILES>;
var<workgroup> shared_total: atomic<u32>;
var<workgroup> shared_turns: u32;

// The thread's samples, and each one's number among those of its tile. Only constants index these arrays, so that they
// stay in registers.
var<private> chunk: array<vec4u, MAX_CHUNK_GROUPS>;
var<private> ranks: array<vec4u, MAX_CHUNK_GROUPS>;
var<private> spare_count: u32;

fn read_chunk() {
    chunk[0] = next_group();
    if CHUNK_GROUPS > 1 {
        chunk[1] = next_group();
    }
    if CHUNK_GROUPS > 2 {
        chunk[2] = next_group();
    }
    if CHUNK_GROUPS > 3 {
        chunk[3] = next_group();
    }
}

fn rank_sample(sample: Sample) -> u32 {
    let empty = is_empty(sample);
    return atomicAdd(&shared_counts[select(cell_in_bin(sample) >> TILE_BITS, spare_count, empty)], u32(!empty));
}

fn rank_group(group: vec4u) -> vec4u {
    if WEIGHTED != 0 {
        return vec4u(rank_sample(group.xy), rank_sample(group.zw), 0, 0);
    }
    return vec4u(
        rank_sample(Sample(group.x, 0)),
        rank_sample(Sample(group.y, 0)),
        rank_sample(Sample(group.z, 0)),
        rank_sample(Sample(group.w, 0)),
    );
}

fn rank_chunk() {
    ranks[0] = rank_group(chunk[0]);
    if CHUNK_GROUPS > 1 {
        ranks[1] = rank_group(chunk[1]);
    }
    if CHUNK_GROUPS > 2 {
        ranks[2] = rank_group(chunk[2]);
    }
    if CHUNK_GROUPS > 3 {
        ranks[3] = rank_group(chunk[3]);
    }
}

fn place_sample(sample: Sample, rank: u32) {
    let at = SAMPLE_WORDS * (shared_starts[cell_in_bin(sample) >> TILE_BITS] + rank);
    if !is_empty(sample) {
        shared_sorted[at] = sample.x;
        if WEIGHTED != 0 {
            shared_sorted[at + 1] = sample.y;
        }
    }
}

fn place_group(group: vec4u, ranks: vec4u) {
    if WEIGHTED != 0 {
        place_sample(group.xy, ranks.x);
        place_sample(group.zw, ranks.y);
    } else {
        place_sample(Sample(group.x, 0), ranks.x);
        place_sample(Sample(group.y, 0), ranks.y);
        place_sample(Sample(group.z, 0), ranks.z);
        place_sample(Sample(group.w, 0), ranks.w);
    }
}

fn place_chunk() {
    place_group(chunk[0], ranks[0]);
    if CHUNK_GROUPS > 1 {
        place_group(chunk[1], ranks[1]);
    }
    if CHUNK_GROUPS > 2 {
        place_group(chunk[2], ranks[2]);
    }
    if CHUNK_GROUPS > 3 {
        place_group(chunk[3], ranks[3]);
    }
}

fn write_to_queue(bin: u32, index: u32) {
    let sample = Sample(shared_sorted[SAMPLE_WORDS * index], WEIGHTED * shared_sorted[SAMPLE_WORDS * index + WEIGHTED]);
    let place = shared_places[cell_in_bin(sample) >> TILE_BITS];
    let at = place.x + index;
    if at >= place.y {
        add_directly((bin << SAMPLE_CELL_BITS) | cell_in_bin(sample), sample);
        return;
    }
    queued[SAMPLE_WORDS * at] = sample.x;
    if WEIGHTED != 0 {
        queued[2 * at + 1] = sample.y;
    }
}

@compute @workgroup_size(THREADS)
fn split(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) block: vec3u) {
    let task = tasks[k.first_task + block.x];
    begin_reading(thread, task, task.size, k.segment_groups, atomicLoad(&counters[LOGGED + k.launch]));
    read_chunk();
    spare_count = TILES + thread % SPARE_COUNTS;

    // The first threads each look after one tile.
    let tile = task.destination * TILES + thread;
    var queue = vec2u();
    if thread < TILES {
        queue = vec2u(atomicLoad(&queues[k.tiles + tile]), atomicLoad(&queues[k.tiles + tile + 1]));
        atomicStore(&shared_counts[thread], 0);
    }
    if thread == 0 {
        shared_turns = reader.turns;
    }
    let turns = workgroupUniformLoad(&shared_turns);
    for (var turn = 0u; turn < turns; turn += CHUNK_GROUPS) {
        rank_chunk();
        if thread == 0 {
            atomicStore(&shared_total, 0);
        }
        workgroupBarrier();
        var start = 0u;
        var reserved = 0u;
        if thread < TILES {
            let count = atomicExchange(&shared_counts[thread], 0);
            if count != 0 {
                reserved = atomicAdd(&queues[tile], count);
                start = atomicAdd(&shared_total, count);
                shared_starts[thread] = start;
            }
        }
        workgroupBarrier();
        let total = atomicLoad(&shared_total);
        place_chunk();
        if thread < TILES {
            shared_places[thread] = vec2u(queue.x + reserved - start, queue.y);
        }
        read_chunk();
        workgroupBarrier();
        for (var index = thread; index < total; index += THREADS) {
            write_to_queue(task.destination, index);
        }
    }
}
