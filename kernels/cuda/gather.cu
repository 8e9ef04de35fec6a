// Adds up one tile's samples in shared memory, then adds the tile to the histogram. The samples come from the tile's
// bin in the log or, where QUEUED is set, from its queue. shaders/passes/gather.wgsl is its twin.
#include "log_reader.cuh"
#include "sample.cuh"

// The low halves of the cells' words, the high halves, and then any hits: shared memory has no 64-bit addition.
extern __shared__ u32 sums[];

struct Tile {
    Histogram histogram;
    u32 first_cell, hits_at;

    __device__ static u32 cells() { return 1 << SETTING(TILE_BITS); }

    // Gives the bits that were set before and are not after. For so small an addition, a field's top bit among them
    // means that the field has overflowed.
    __device__ uint2 add(Sample sample) const {
        // An empty sample adds nothing to a cell of its thread's own. Without a branch, the additions of several samples
        // are under way at once.
        const u32 cell = sample.is_empty() ? threadIdx.x : sample.cell_bits() & (cells() - 1);
        const uint2 added = make_uint2(sample.halves().x, sample.is_empty() ? 0 : sample.halves().y);
        const uint2 old = make_uint2(atomicAdd(&sums[cell], added.x), atomicAdd(&sums[cells() + cell], added.y));
        if (SETTING(HITS)) {
            const u32 hits = atomicAdd(&sums[2 * cells() + cell], sample.hits());
            if (hits % HITS_STEP + sample.hits() >= HITS_STEP) {
                histogram.add_hits(hits_at + first_cell + cell, HITS_STEP);
            }
        }
        return make_uint2(old.x & ~(old.x + added.x), old.y & ~(old.y + added.y));
    }

    __device__ void carry(Sample sample, uint2 cleared) const {
        const u32 cell = sample.cell_bits() & (cells() - 1);
        histogram.count_carries(first_cell + cell, join(cleared.x, cleared.y) & TOPS);
        // Green's carry spills into the high half, as it would in one 64-bit addition.
        if (cleared.x >> 31) {
            histogram.count_carries(first_cell + cell, join(0, overflows(atomicAdd(&sums[cells() + cell], 1), 1u)));
        }
    }

    __device__ void add_group(uint4 group) const {
        uint2 cleared[4] = {};
        u32 any = 0;
#pragma unroll
        for (u32 i = 0; i < 4; i++) {
            if (i * sample_words() < 4) {
                cleared[i] = add(Sample::of_group(group, i));
            }
            any |= cleared[i].x | cleared[i].y;
        }
        if (__builtin_expect(any & u32(TOPS), false)) {
#pragma unroll
            for (u32 i = 0; i < 4; i++) {
                carry(Sample::of_group(group, i), cleared[i]);
            }
        }
    }

    // Several additions are started before the first is waited for. A tile is a multiple of that many turns.
    template <u32 AT_ONCE>
    __device__ void add_to_histogram() const {
        for (u32 start = threadIdx.x; start < cells(); start += AT_ONCE * SETTING(THREADS)) {
            u64 words[AT_ONCE], old[AT_ONCE];
            for (u32 i = 0; i < AT_ONCE; i++) {
                const u32 cell = start + i * SETTING(THREADS);
                words[i] = join(sums[cell], sums[cells() + cell]);
                old[i] = words[i] ? atomicAdd(&histogram.cells[first_cell + cell], words[i]) : 0;
            }
            for (u32 i = 0; i < AT_ONCE; i++) {
                histogram.count_carries(first_cell + start + i * SETTING(THREADS), overflows(old[i], words[i]));
            }
        }
        for (u32 cell = threadIdx.x; SETTING(HITS) && cell < cells(); cell += SETTING(THREADS)) {
            if (const u32 hits = sums[2 * cells() + cell] % HITS_STEP) {
                histogram.add_hits(hits_at + first_cell + cell, hits);
            }
        }
    }
};

extern "C" __global__ __launch_bounds__(1024) void gather(
    const GatherArguments k, const Task* tasks, const uint4* log, const u32* queues, u32* counters, u64* cells,
    u32* carries) {
    const Task task = tasks[k.first_task + blockIdx.x];
    const Tile tile = {{counters, cells, carries}, task.destination * Tile::cells(), k.hits_at};
    // A queue is read as a bin of one group, in as many segments as it has groups.
    const u32 queued_words = SETTING(QUEUED) ? min(queues[task.destination] * sample_words(), 4 * task.size) : 0;
    LogReader reader = SETTING(QUEUED) ? LogReader(log, task, 1, 1, (queued_words + 3) / 4)
                                       : LogReader(log, task, task.size, k.segment_groups, counters[LOGGED + k.launch]);
    if (reader.turns == 0) {
        return;
    }

    // A load is always under way.
    u32 at = reader.at;
    uint4 next = reader.next();
    for (u32 i = threadIdx.x; i < (2 + SETTING(HITS)) * Tile::cells() / 4; i += SETTING(THREADS)) {
        reinterpret_cast<uint4*>(sums)[i] = uint4();
    }
    __syncthreads();
    while (at < reader.end) {
        uint4 group = next;
        // A queue's last group ends in what an earlier round left there.
        if (const u32 left = queued_words - 4 * (at - task.start); SETTING(QUEUED) && left < 4) {
            group = make_uint4(group.x, left > 1 ? group.y : 0, left > 2 ? group.z : 0, 0);
        }
        at = reader.at;
        next = reader.next();
        tile.add_group(group);
    }
    __syncthreads();
    if (Tile::cells() >= 8 * SETTING(THREADS)) {
        tile.add_to_histogram<8>();
    } else {
        tile.add_to_histogram<4>();
    }
}
