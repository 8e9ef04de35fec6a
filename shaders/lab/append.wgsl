// The `l2` experiment; kernels/cuda/lab/append.cu is its twin. With no clock to read, a launch takes one mode, k.y.

@group(0) @binding(0) var<uniform> k: vec4u;
@group(0) @binding(1) var<storage, read_write> rings: array<vec2u>;

const RING = 1u << 17;
const PERIOD = 31u;

var<workgroup> shared_starts: array<u32, PERIOD + 1>;

fn varying_words(number: u32) -> u32 {
    return 2 + 7 * number % PERIOD;
}

@compute @workgroup_size(THREADS)
fn append(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) block: vec3u) {
    if thread <= PERIOD {
        var start = 0u;
        for (var before = 0u; before < thread; before++) {
            start += varying_words(before);
        }
        shared_starts[thread] = start;
    }
    workgroupBarrier();
    let lane = thread % 32;
    for (var number = thread / 32; number < k.x; number += THREADS / 32) {
        let uneven = number / PERIOD * shared_starts[PERIOD] + shared_starts[number % PERIOD];
        let slot = (select(16 * number, uneven, k.y != 0) + lane) % RING;
        if lane < select(16, varying_words(number), k.y != 0) {
            rings[block.x * RING + slot] = vec2u(slot, 2 * block.x + k.y);
        }
    }
}
