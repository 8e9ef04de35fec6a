// Adds up one tile's records from the log in workgroup memory, then adds the tile to the histogram.
// The host declares THREADS and TILE_CELLS.

@group(0) @binding(0) var<uniform> k: GatherArguments;
// As in core/engine/src/gpu/bins.rs: the tile, the start and the size of its bin, the part and the number of parts.
@group(0) @binding(1) var<storage> tasks: array<vec4u>;
@group(0) @binding(2) var<storage> record_log: array<vec4u>;
@group(0) @binding(3) var<storage, read_write> counters: array<atomic<u32>>;
@group(0) @binding(4) var<storage, read_write> cells: array<CellWord>;
@group(0) @binding(5) var<storage, read_write> carries: array<atomic<u32>>;

var<workgroup> shared_low: array<atomic<u32>, TILE_CELLS>;
var<workgroup> shared_high: array<atomic<u32>, TILE_CELLS>;

fn add_record(first_cell: u32, record: u32) {
    if record == EMPTY_RECORD {
        return;
    }
    let cell = record_cell(record) % TILE_CELLS;
    let word = record_word(record) * k.gain;
    let tops = overflows(vec2u(atomicAdd(&shared_low[cell], word.x), atomicAdd(&shared_high[cell], word.y)), word);
    if (tops.x | tops.y) != 0 {
        count_carries(first_cell + cell, tops);
        if (tops.x >> 31) != 0 {
            count_carries(first_cell + cell, overflows(vec2u(0, atomicAdd(&shared_high[cell], 1)), vec2u(0, 1)));
        }
    }
}

// Where part `part` of `parts` begins, without the product that could overflow.
fn part_start(count: u32, part: u32, parts: u32) -> u32 {
    return count / parts * part + min(count % parts, part);
}

@compute @workgroup_size(THREADS)
fn gather(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) block: vec3u) {
    let task = tasks[block.x];
    let first_cell = task.x * TILE_CELLS;
    let size = task.y >> 16;
    let logged = atomicLoad(&counters[LOGGED + k.launch]);
    let end = part_start(logged, task.z + 1, task.w);
    for (var cell = thread; cell < TILE_CELLS; cell += THREADS) {
        atomicStore(&shared_low[cell], 0);
        atomicStore(&shared_high[cell], 0);
    }
    workgroupBarrier();

    // The threads run through the bin of one segment after another, with a load always under way.
    var segment = part_start(logged, task.z, task.w) + thread / size;
    var four = thread % size;
    let a_turn = vec2u(THREADS / size, THREADS % size);
    var next = record_log[select(0, segment, segment < end) * (k.segment_length / 4) + (task.y & 0xffff) + four];
    while segment < end {
        let records = next;
        four += a_turn.y;
        segment += a_turn.x + u32(four >= size);
        four -= select(0, size, four >= size);
        next = record_log[select(0, segment, segment < end) * (k.segment_length / 4) + (task.y & 0xffff) + four];
        add_record(first_cell, records.x);
        add_record(first_cell, records.y);
        add_record(first_cell, records.z);
        add_record(first_cell, records.w);
    }
    workgroupBarrier();

    for (var cell = thread; cell < TILE_CELLS; cell += THREADS) {
        let word = vec2u(atomicLoad(&shared_low[cell]), atomicLoad(&shared_high[cell]));
        if (word.x | word.y) != 0 {
            add_to_cell(first_cell + cell, word);
        }
    }
}
