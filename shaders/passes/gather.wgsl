// Adds up one tile's samples in workgroup memory, then adds the tile to the histogram. The samples come from the tile's
// bin in the log or, where QUEUED is set, from its queue. kernels/cuda/gather.cu is its twin.
// The host declares TILE_BITS, QUEUED and HITS.

const TILE_CELLS = 1u << TILE_BITS;

// The low halves of the cells' words, the high halves, and then any hits.
var<workgroup> shared_sums: array<atomic<u32>, (2 + HITS) * TILE_CELLS>;

var<private> first_cell: u32;
var<private> own_cell: u32;

// Gives the bits that were set before and are not after. For so small an addition, a field's top bit among them means
// that the field has overflowed.
fn add_sample(sample: Sample) -> vec2u {
    // An empty sample adds nothing to a cell of its thread's own. Without a branch, the additions of several samples are
    // under way at once.
    let cell = select(cell_in_bin(sample) % TILE_CELLS, own_cell, is_empty(sample));
    let added = vec2u(sample_halves(sample).x, select(sample_halves(sample).y, 0, is_empty(sample)));
    let old = vec2u(atomicAdd(&shared_sums[cell], added.x), atomicAdd(&shared_sums[TILE_CELLS + cell], added.y));
    if HITS != 0 {
        let hits = sample_hits(sample);
        if atomicAdd(&shared_sums[2 * TILE_CELLS + cell], hits) % HITS_STEP + hits >= HITS_STEP {
            add_hits(k.hits_at + first_cell + cell, HITS_STEP);
        }
    }
    return old & ~(old + added);
}

fn carry(sample: Sample, cleared: vec2u) {
    let cell = cell_in_bin(sample) % TILE_CELLS;
    count_carries(first_cell + cell, cleared & vec2u(TOPS));
    // Green's carry spills into the high half, as it would in one 64-bit addition.
    if (cleared.x >> 31) != 0 {
        let old = atomicAdd(&shared_sums[TILE_CELLS + cell], 1);
        count_carries(first_cell + cell, overflows(vec2u(0, old), vec2u(0, 1)));
    }
}

fn add_opaque(group: vec4u) {
    // With the alias Sample here, naga's HLSL would define this array's constructor twice, which DirectX 12 refuses.
    let samples = array(vec2u(group.x, 0), vec2u(group.y, 0), vec2u(group.z, 0), vec2u(group.w, 0));
    let cleared = array(add_sample(samples[0]), add_sample(samples[1]), add_sample(samples[2]), add_sample(samples[3]));
    if has_overflowed(cleared[0] | cleared[1] | cleared[2] | cleared[3]) {
        carry(samples[0], cleared[0]);
        carry(samples[1], cleared[1]);
        carry(samples[2], cleared[2]);
        carry(samples[3], cleared[3]);
    }
}

fn add_weighted(group: vec4u) {
    let cleared = array(add_sample(group.xy), add_sample(group.zw));
    if has_overflowed(cleared[0] | cleared[1]) {
        carry(group.xy, cleared[0]);
        carry(group.zw, cleared[1]);
    }
}

fn has_overflowed(cleared: vec2u) -> bool {
    return ((cleared.x | cleared.y) & TOPS) != 0;
}

// Several additions are started before the first is waited for. A tile is a multiple of that many turns.
fn add_tile_to_histogram(thread: u32) {
    for (var cell = thread; cell < TILE_CELLS; cell += 4 * THREADS) {
        let at = cell + vec4u(0, 1, 2, 3) * THREADS;
        let words = array(tile_word(at.x), tile_word(at.y), tile_word(at.z), tile_word(at.w));
        let old = array(
            start_adding(first_cell + at.x, words[0]),
            start_adding(first_cell + at.y, words[1]),
            start_adding(first_cell + at.z, words[2]),
            start_adding(first_cell + at.w, words[3]),
        );
        finish_adding(first_cell + at.x, words[0], old[0]);
        finish_adding(first_cell + at.y, words[1], old[1]);
        finish_adding(first_cell + at.z, words[2], old[2]);
        finish_adding(first_cell + at.w, words[3], old[3]);
    }
    for (var cell = thread; cell < HITS * TILE_CELLS; cell += THREADS) {
        let hits = atomicLoad(&shared_sums[2 * TILE_CELLS + cell]) % HITS_STEP;
        if hits != 0 {
            add_hits(k.hits_at + first_cell + cell, hits);
        }
    }
}

fn tile_word(cell: u32) -> vec2u {
    return vec2u(atomicLoad(&shared_sums[cell]), atomicLoad(&shared_sums[TILE_CELLS + cell]));
}

@compute @workgroup_size(THREADS)
fn gather(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) block: vec3u) {
    let task = tasks[k.first_task + block.x];
    first_cell = task.destination * TILE_CELLS;
    own_cell = thread;
    var queued_words = 0u;
    if QUEUED != 0 {
        // A queue is read as a bin of one group, in as many segments as it has groups.
        queued_words = min(atomicLoad(&queues[task.destination]) * SAMPLE_WORDS, 4 * task.size);
        begin_reading(thread, task, 1, 1, (queued_words + 3) / 4);
    } else {
        begin_reading(thread, task, task.size, k.segment_groups, atomicLoad(&counters[LOGGED + k.launch]));
    }

    // A load is always under way.
    var at = reader.at;
    var next = next_group();
    for (var word = thread; word < (2 + HITS) * TILE_CELLS; word += THREADS) {
        atomicStore(&shared_sums[word], 0);
    }
    workgroupBarrier();
    while at < reader.end {
        var group = next;
        // A queue's last group ends in what an earlier round left there.
        let left = queued_words - 4 * (at - task.start);
        if QUEUED != 0 && left < 4 {
            group = select(vec4u(), group, vec4u(0, 1, 2, 3) < vec4u(left));
        }
        at = reader.at;
        next = next_group();
        if WEIGHTED != 0 {
            add_weighted(group);
        } else {
            add_opaque(group);
        }
    }
    workgroupBarrier();
    add_tile_to_histogram(thread);
}
