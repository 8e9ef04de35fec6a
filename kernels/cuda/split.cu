// Sorts the samples of one bin, which covers many tiles, into a queue for each tile. A block takes a chunk at a time:
// it counts the chunk's samples by tile, reserves room for them in the queues, orders them in shared memory and writes
// them out in runs. shaders/passes/split.wgsl is its twin.
#include "log_reader.cuh"
#include "sample.cuh"

// The chunk's samples in the order of their tiles.
extern __shared__ __align__(16) u32 sorted[];

struct Runs {
    // For each tile: what to add to a place in `sorted` to get that in the queue, and where the queue ends.
    uint2 places[MAX_TILES_PER_BIN];
    u32 counts[MAX_TILES_PER_BIN], cursors[MAX_TILES_PER_BIN], total;
};
static_assert(sizeof(Runs) <= SPLIT_BYTES, "the host reserves SPLIT_BYTES");

struct Chunk {
    uint4 groups[MAX_CHUNK_GROUPS];

    __device__ void read(LogReader& reader) {
#pragma unroll
        for (u32 i = 0; i < MAX_CHUNK_GROUPS; i++) {
            groups[i] = i < SETTING(CHUNK_GROUPS) ? reader.next() : uint4();
        }
    }

    template <typename Visit>
    __device__ void for_each(Visit visit) const {
#pragma unroll
        for (u32 i = 0; i < 4 * MAX_CHUNK_GROUPS; i++) {
            const Sample sample = Sample::of_group(groups[i / 4], i % 4);
            if (i / 4 < SETTING(CHUNK_GROUPS) && i % 4 * sample_words() < 4 && !sample.is_empty()) {
                visit(sample);
            }
        }
    }
};

__device__ inline u32 cell_in_bin(Sample sample) {
    return sample.cell_bits() % (1 << SAMPLE_CELL_BITS);
}

__device__ inline u32 tile_in_bin(Sample sample) {
    return cell_in_bin(sample) >> SETTING(TILE_BITS);
}

extern "C" __global__ __launch_bounds__(512) void split(
    const GatherArguments k, const Task* tasks, const uint4* log, u32* queues, u32* counters, u64* cells, u32* carries,
    u32* queued) {
    Runs& runs = *reinterpret_cast<Runs*>(sorted + 4 * SETTING(CHUNK_GROUPS) * SETTING(THREADS));
    const Histogram histogram = {counters, cells, carries};
    const Task task = tasks[k.first_task + blockIdx.x];
    LogReader reader(log, task, task.size, k.segment_groups, counters[LOGGED + k.launch]);
    Chunk chunk;
    chunk.read(reader);

    // The first threads each look after one tile.
    const u32 own = threadIdx.x, tiles = 1 << (SAMPLE_CELL_BITS - SETTING(TILE_BITS)), tile = task.destination * tiles + own;
    uint2 queue = {};
    if (own < tiles) {
        queue = make_uint2(queues[k.tiles + tile], queues[k.tiles + tile + 1]);
        runs.counts[own] = 0;
    }
    __syncthreads();
    for (u32 turn = 0; turn < reader.turns; turn += SETTING(CHUNK_GROUPS)) {
        chunk.for_each([&](Sample sample) { atomicAdd(&runs.counts[tile_in_bin(sample)], 1); });
        if (own == 0) {
            runs.total = 0;
        }
        __syncthreads();
        u32 start = 0, reserved = 0;
        if (const u32 count = own < tiles ? runs.counts[own] : 0) {
            reserved = atomicAdd(&queues[tile], count);
            runs.cursors[own] = start = atomicAdd(&runs.total, count);
            runs.counts[own] = 0;
        }
        __syncthreads();
        const u32 total = runs.total;
        chunk.for_each([&](Sample sample) { sample.store(sorted, atomicAdd(&runs.cursors[tile_in_bin(sample)], 1)); });
        if (own < tiles) {
            runs.places[own] = make_uint2(queue.x + reserved - start, queue.y);
        }
        chunk.read(reader);
        __syncthreads();
        for (u32 i = threadIdx.x; i < total; i += SETTING(THREADS)) {
            const Sample sample = Sample::load(sorted, i);
            const uint2 place = runs.places[tile_in_bin(sample)];
            if (__builtin_expect(place.x + i < place.y, true)) {
                sample.store(queued, place.x + i);
            } else {
                sample.add_to(histogram, task.destination << SAMPLE_CELL_BITS | cell_in_bin(sample), k.hits_at);
            }
        }
    }
}
