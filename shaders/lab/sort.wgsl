// The `sort` experiment in plain WGSL; kernels/cuda/lab/sort.cu is its twin. A warp here is any 32 threads in a row.

@group(0) @binding(0) var<uniform> k: vec4u;
@group(0) @binding(1) var<storage, read_write> all_keys: array<u32>;
@group(0) @binding(2) var<storage, read_write> counts: array<u32>;
@group(0) @binding(3) var<storage, read_write> out: array<u32>;

const DIGITS = 256u;
const WARPS = THREADS / 32;
const EACH = 16u;
const TILE = THREADS * EACH;

var<workgroup> shared_table: array<atomic<u32>, DIGITS>;
var<workgroup> shared_tables: array<atomic<u32>, WARPS * DIGITS>;
// Banked counters; or the lanes of each warp and digit, and then the sorted keys.
var<workgroup> shared_large: array<atomic<u32>, TILE>;
var<workgroup> shared_sums: array<u32, THREADS + 16>;

var<private> thread: u32;
var<private> tile: u32;

fn begin(local: u32, block: vec3u) {
    thread = local;
    tile = block.x;
    atomicStore(&shared_table[thread], 0);
    workgroupBarrier();
}

fn clear_tables() {
    for (var warp = 0u; warp < WARPS; warp++) {
        atomicStore(&shared_tables[warp * DIGITS + thread], 0);
    }
    workgroupBarrier();
}

fn clear_large() {
    for (var i = 0u; i < EACH; i++) {
        atomicStore(&shared_large[i * THREADS + thread], 0);
    }
    workgroupBarrier();
}

// Past the end stand keys that sort last.
fn key(i: u32) -> u32 {
    let index = tile * TILE + thread / 32 * 32 * EACH + thread % 32 + 32 * i;
    return select(0xffffffff, all_keys[min(index, k.x - 1)], index < k.x);
}

fn digit_of(word: u32) -> u32 {
    return (word >> k.y) % DIGITS;
}

fn padding() -> u32 {
    return TILE - min(k.x - tile * TILE, TILE);
}

fn store(count: u32) {
    counts[thread * k.z + tile] = count - select(0, padding(), thread == DIGITS - 1);
}

fn store_table() {
    workgroupBarrier();
    store(atomicLoad(&shared_table[thread]));
}

// The sum of the values of the threads before this one, and that of all. Sixteen threads each add up sixteen.
fn block_prefix(value: u32) -> vec2u {
    workgroupBarrier();
    shared_sums[thread] = value;
    workgroupBarrier();
    if thread < 16 {
        var sum = 0u;
        for (var i = 16 * thread; i < 16 * thread + 16; i++) {
            let own = shared_sums[i];
            shared_sums[i] = sum;
            sum += own;
        }
        shared_sums[THREADS + thread] = sum;
    }
    workgroupBarrier();
    var sums = vec2u(shared_sums[thread], 0);
    for (var part = 0u; part < 16; part++) {
        sums += shared_sums[THREADS + part] * vec2u(u32(part < thread / 16), 1);
    }
    return sums;
}

@compute @workgroup_size(THREADS)
fn count_atomic(@builtin(local_invocation_index) local: u32, @builtin(workgroup_id) block: vec3u) {
    begin(local, block);
    for (var i = 0u; i < EACH; i++) {
        atomicAdd(&shared_table[digit_of(key(i))], 1);
    }
    store_table();
}

@compute @workgroup_size(THREADS)
fn count_banked(@builtin(local_invocation_index) local: u32, @builtin(workgroup_id) block: vec3u) {
    begin(local, block);
    clear_large();
    for (var i = 0u; i < EACH; i++) {
        let digit = digit_of(key(i));
        atomicAdd(&shared_large[digit / 2 * 32 + thread % 32], 1u << (digit % 2 * 16));
    }
    workgroupBarrier();
    var pair = 0u;
    for (var lane = 0u; lane < 32; lane++) {
        pair += atomicLoad(&shared_large[thread / 2 * 32 + (lane + thread / 2) % 32]);
    }
    store((pair >> (thread % 2 * 16)) & 0xffff);
}

@compute @workgroup_size(THREADS)
fn count_segments(@builtin(local_invocation_index) local: u32, @builtin(workgroup_id) block: vec3u) {
    begin(local, block);
    clear_tables();
    for (var i = 0u; i < EACH; i++) {
        atomicAdd(&shared_tables[thread / 32 * DIGITS + digit_of(key(i))], 1);
    }
    workgroupBarrier();
    var count = 0u;
    for (var warp = 0u; warp < WARPS; warp++) {
        count += atomicLoad(&shared_tables[warp * DIGITS + thread]);
    }
    store(count);
}

@compute @workgroup_size(THREADS)
fn scan(@builtin(local_invocation_index) local: u32, @builtin(workgroup_id) block: vec3u) {
    begin(local, block);
    let row = block.x * k.z;
    var carried = 0u;
    for (var done = 0u; done < k.z; done += 4 * THREADS) {
        let first = done + 4 * thread;
        var four = vec4u(0);
        for (var i = 0u; i < 4 && first + i < k.z; i++) {
            four[i] = counts[row + first + i];
        }
        let sums = block_prefix(four.x + four.y + four.z + four.w);
        var before = carried + sums.x;
        for (var i = 0u; i < 4 && first + i < k.z; i++) {
            counts[row + first + i] = before;
            before += four[i];
        }
        carried += sums.y;
    }
    if thread == 0 {
        counts[DIGITS * k.z + block.x] = carried;
    }
}

// With no ballot, the lanes that share a digit find each other by setting their bits in one word.
@compute @workgroup_size(THREADS)
fn split(@builtin(local_invocation_index) local: u32, @builtin(workgroup_id) block: vec3u) {
    begin(local, block);
    var keys: array<u32, EACH>;
    var ranks: array<u32, EACH>;
    for (var i = 0u; i < EACH; i++) {
        keys[i] = key(i);
    }
    clear_tables();
    clear_large();
    let table = thread / 32 * DIGITS;
    for (var i = 0u; i < EACH; i++) {
        // Odd and even rounds use different words, so that one can be cleared while the other is set.
        let counter = table + digit_of(keys[i]);
        let word = counter + i % 2 * WARPS * DIGITS;
        atomicOr(&shared_large[word], 1u << (thread % 32));
        workgroupBarrier();
        let peers = atomicLoad(&shared_large[word]);
        let rank = countOneBits(peers & ((1u << (thread % 32)) - 1));
        ranks[i] = rank + atomicLoad(&shared_tables[counter]);
        workgroupBarrier();
        if rank == 0 {
            atomicStore(&shared_tables[counter], ranks[i] + countOneBits(peers));
            atomicStore(&shared_large[word], 0);
        }
    }
    workgroupBarrier();

    var in_tile = 0u;
    for (var warp = 0u; warp < WARPS; warp++) {
        in_tile += atomicLoad(&shared_tables[warp * DIGITS + thread]);
    }
    var start = block_prefix(in_tile).x;
    atomicStore(&shared_table[thread], block_prefix(counts[DIGITS * k.z + thread]).x + counts[thread * k.z + tile] - start);
    for (var warp = 0u; warp < WARPS; warp++) {
        start += atomicExchange(&shared_tables[warp * DIGITS + thread], start);
    }
    workgroupBarrier();
    for (var i = 0u; i < EACH; i++) {
        atomicStore(&shared_large[atomicLoad(&shared_tables[table + digit_of(keys[i])]) + ranks[i]], keys[i]);
    }
    workgroupBarrier();
    for (var place = thread; place < TILE - padding(); place += THREADS) {
        let word = atomicLoad(&shared_large[place]);
        out[atomicLoad(&shared_table[digit_of(word)]) + place] = word;
    }
}
