// Reads one task's part of the log. kernels/cuda/log_reader.cuh is its twin. The host declares THREADS.

// As in core/engine/src/gpu/defer/task.rs, with the part in the low half of the last word.
struct Task {
    destination: u32,
    start: u32,
    size: u32,
    part_and_parts: u32,
}

@group(0) @binding(0) var<uniform> k: GatherArguments;
@group(0) @binding(1) var<storage> tasks: array<Task>;
@group(0) @binding(2) var<storage> sample_log: array<vec4u>;
@group(0) @binding(3) var<storage, read_write> queues: array<atomic<u32>>;
@group(0) @binding(4) var<storage, read_write> counters: array<atomic<u32>>;
@group(0) @binding(5) var<storage, read_write> cells: array<CellWord>;
@group(0) @binding(6) var<storage, read_write> carries: array<atomic<u32>>;

// The threads of a block read a bin of one segment after another, each thread a group of four words at a turn.
struct LogReader {
    // The place of the thread's next group in the log, the place past the task's last, and the group's place in its bin.
    at: u32,
    end: u32,
    group: u32,
    size: u32,
    gap: u32,
    // What each turn adds to `at` and to `group`.
    advance: vec2u,
    // Turns until all threads are done.
    turns: u32,
}

var<private> reader: LogReader;

// Where part `part` of `parts` begins, without the product that could overflow.
fn part_start(count: u32, part: u32, parts: u32) -> u32 {
    return count / parts * part + min(count % parts, part);
}

// The bin is `size` groups long, and recurs every `stride` groups in `segments` segments.
fn begin_reading(thread: u32, task: Task, size: u32, stride: u32, segments: u32) {
    let part = task.part_and_parts & 0xffff;
    let parts = task.part_and_parts >> 16;
    let first = part_start(segments, part, parts);
    let last = part_start(segments, part + 1, parts);
    let at = task.start + (first + thread / size) * stride + thread % size;
    let advance = vec2u(THREADS / size * stride, 0) + THREADS % size;
    let turns = ((last - first) * size + THREADS - 1) / THREADS;
    reader = LogReader(at, task.start + last * stride, thread % size, size, stride - size, advance, turns);
}

// Gives zeros past the end.
fn next_group() -> vec4u {
    var words = vec4u();
    if reader.at < reader.end {
        words = sample_log[reader.at];
    }
    reader.at += reader.advance.x;
    reader.group += reader.advance.y;
    if reader.group >= reader.size {
        reader.at += reader.gap;
        reader.group -= reader.size;
    }
    return words;
}
