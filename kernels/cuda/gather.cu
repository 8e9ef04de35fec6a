// Adds up one tile's records from the log in shared memory, then adds the tile to the histogram.
#include "histogram.cuh"

// As in core/engine/src/gpu/bins.rs.
struct __align__(16) Task {
    u32 tile;
    unsigned short start, size;
    u32 part, parts;
};

extern "C" __global__ __launch_bounds__(1024) void gather(
    const GatherArguments k, const Task* tasks, const uint4* log, u32* counters, u64* cells, u32* carries) {
    // The low halves of the cells' words, then the high halves: shared memory has no native 64-bit addition.
    extern __shared__ u32 low[];
    const u32 tile_cells = 1 << k.tile_shift;
    u32* high = low + tile_cells;
    const Histogram histogram = {counters, cells, carries};
    const Task task = tasks[blockIdx.x];
    const u32 first_cell = task.tile << k.tile_shift;
    const u64 logged = counters[LOGGED + k.launch];
    const u32 end = logged * (task.part + 1) / task.parts;

    // The threads run through the bin of one segment after another, with a load always under way.
    u32 segment = logged * task.part / task.parts + threadIdx.x / task.size, four = threadIdx.x % task.size;
    const u32 segments_a_turn = blockDim.x / task.size, fours_a_turn = blockDim.x % task.size;
    auto load = [&] {
        return segment < end ? __ldcs(log + (segment * (k.segment_length / 4) + task.start + four)) : uint4();
    };
    // Gives the fields' top bits that were set before and are not after, which is how so small an addition overflows.
    auto add = [&](u32 record) {
        uint2 tops = {};
        if (record != EMPTY_RECORD) {
            const u32 cell = record_cell(record) & (tile_cells - 1);
            const u32 red_green = (record >> FRACTION_BITS & TWO_CHANNELS) * k.gain;
            const u32 blue_alpha = (record >> 20 & 63 | FULL << 16) * k.gain;
            const u32 old_low = atomicAdd(&low[cell], red_green), old_high = atomicAdd(&high[cell], blue_alpha);
            tops = make_uint2(old_low & ~(old_low + red_green), old_high & ~(old_high + blue_alpha));
        }
        return tops;
    };
    auto carry = [&](u32 record, uint2 tops) {
        const u32 cell = record_cell(record) & (tile_cells - 1);
        histogram.count_carries(first_cell + cell, join(tops.x, tops.y) & TOPS);
        if (tops.x >> 31) {
            histogram.count_carries(first_cell + cell, join(0, overflows(atomicAdd(&high[cell], 1), 1u)));
        }
    };

    uint4 next = load();
    for (u32 i = threadIdx.x; i < 2 * tile_cells; i += blockDim.x) {
        low[i] = 0;
    }
    __syncthreads();
    while (segment < end) {
        uint4 records = next;
        four += fours_a_turn;
        segment += segments_a_turn + (four >= task.size);
        four -= four >= task.size ? task.size : 0;
        next = load();
        const uint2 a = add(records.x), b = add(records.y), c = add(records.z), d = add(records.w);
        if ((a.x | a.y | b.x | b.y | c.x | c.y | d.x | d.y) & u32(TOPS)) {
            carry(records.x, a);
            carry(records.y, b);
            carry(records.z, c);
            carry(records.w, d);
        }
    }
    __syncthreads();

    // Several additions are started before the first is waited for. A tile is a multiple of that many turns.
    constexpr u32 AT_ONCE = 8;
    for (u32 start = threadIdx.x; start < tile_cells; start += AT_ONCE * blockDim.x) {
        u64 words[AT_ONCE], old[AT_ONCE];
        for (u32 i = 0; i < AT_ONCE; i++) {
            u32 cell = start + i * blockDim.x;
            words[i] = join(low[cell], high[cell]);
            old[i] = words[i] ? atomicAdd(&cells[first_cell + cell], words[i]) : 0;
        }
        for (u32 i = 0; i < AT_ONCE; i++) {
            histogram.count_carries(first_cell + start + i * blockDim.x, overflows(old[i], words[i]));
        }
    }
}
