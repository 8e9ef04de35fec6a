// The `sort` experiment. lab/src/experiments/sort/mod.rs explains its passes.
// Every kernel takes the number of keys, the digit's shift and the number of tiles, and the same three buffers.
#include "layout.cuh"

constexpr u32 DIGITS = 256, THREADS = 256, WARPS = THREADS / 32, EACH = 16, TILE = THREADS * EACH, SEGMENT = 32 * EACH;

#define PASS(NAME) \
    extern "C" __global__ __launch_bounds__(THREADS) void NAME(const uint4 k, const u32* __restrict__ keys, u32* counts, u32* out)

// A warp takes a segment of the tile, 32 keys at a time. Past the end stand keys that sort last.
struct Tile {
    u32 keys[EACH];
    u32 shift, padding;

    __device__ Tile(uint4 k, const u32* all) : shift(k.y), padding(TILE - min(k.x - blockIdx.x * TILE, TILE)) {
        const u32 first = blockIdx.x * TILE + threadIdx.x / 32 * SEGMENT + threadIdx.x % 32;
        for (u32 i = 0; i < EACH; i++) {
            keys[i] = first + 32 * i < k.x ? all[first + 32 * i] : ~0u;
        }
    }

    __device__ u32 digit(u32 i) const { return keys[i] >> shift & DIGITS - 1; }

    // Each thread stores the count of the digit that has its number.
    __device__ void store(uint4 k, u32* counts, u32 count) const {
        counts[threadIdx.x * k.z + blockIdx.x] = count - (threadIdx.x == DIGITS - 1 ? padding : 0);
    }
};

__device__ inline void clear(u32* table, u32 words) {
    for (u32 i = threadIdx.x; i < words; i += THREADS) {
        table[i] = 0;
    }
    __syncthreads();
}

// The lanes whose digit has the same low bits as `wanted`.
template <u32 BITS>
__device__ inline u32 lanes_like(u32 digit, u32 wanted) {
    u32 lanes = ~0u;
    for (u32 bit = 0; bit < BITS; bit++) {
        const u32 set = __ballot_sync(~0u, digit & 1 << bit);
        lanes &= wanted & 1 << bit ? set : ~set;
    }
    return lanes;
}

__device__ inline u32 lower_lanes() {
    return (1u << threadIdx.x % 32) - 1;
}

// The sum of the values of the threads before this one; `total` becomes that of all.
__device__ inline u32 block_prefix(u32 value, u32& total) {
    __shared__ u32 sums[WARPS];
    u32 through = value;
    for (u32 distance = 1; distance < 32; distance *= 2) {
        const u32 other = __shfl_up_sync(~0u, through, distance);
        through += threadIdx.x % 32 >= distance ? other : 0;
    }
    __syncthreads();
    if (threadIdx.x % 32 == 31) {
        sums[threadIdx.x / 32] = through;
    }
    __syncthreads();
    total = 0;
    for (u32 warp = 0; warp < WARPS; warp++) {
        through += warp < threadIdx.x / 32 ? sums[warp] : 0;
        total += sums[warp];
    }
    return through - value;
}

PASS(count_atomic) {
    __shared__ u32 table[DIGITS];
    const Tile tile(k, keys);
    clear(table, DIGITS);
    for (u32 i = 0; i < EACH; i++) {
        atomicAdd(&table[tile.digit(i)], 1);
    }
    __syncthreads();
    tile.store(k, counts, table[threadIdx.x]);
}

// Each lane has counters in its own bank, two to a word.
PASS(count_banked) {
    __shared__ u32 table[DIGITS / 2 * 32];
    const Tile tile(k, keys);
    clear(table, DIGITS / 2 * 32);
    for (u32 i = 0; i < EACH; i++) {
        atomicAdd(&table[tile.digit(i) / 2 * 32 + threadIdx.x % 32], 1 << tile.digit(i) % 2 * 16);
    }
    __syncthreads();
    u32 pair = 0;
    for (u32 lane = 0; lane < 32; lane++) {
        pair += table[threadIdx.x / 2 * 32 + (lane + threadIdx.x / 2) % 32];
    }
    tile.store(k, counts, pair >> threadIdx.x % 2 * 16 & 0xffff);
}

// The first of the lanes that share a digit adds for them all.
PASS(count_ballot) {
    __shared__ u32 table[DIGITS];
    const Tile tile(k, keys);
    clear(table, DIGITS);
    for (u32 i = 0; i < EACH; i++) {
        const u32 peers = lanes_like<8>(tile.digit(i), tile.digit(i));
        if (!(peers & lower_lanes())) {
            atomicAdd(&table[tile.digit(i)], __popc(peers));
        }
    }
    __syncthreads();
    tile.store(k, counts, table[threadIdx.x]);
}

// Five ballots give each lane the keys whose low five bits are its number, and it counts them in eight registers.
PASS(count_ballot5) {
    __shared__ u32 table[DIGITS];
    const Tile tile(k, keys);
    clear(table, DIGITS);
    u32 own[8] = {};
    for (u32 i = 0; i < EACH; i++) {
        const u32 mine = lanes_like<5>(tile.digit(i), threadIdx.x);
        const u32 a = __ballot_sync(~0u, tile.digit(i) & 32), b = __ballot_sync(~0u, tile.digit(i) & 64);
        const u32 c = __ballot_sync(~0u, tile.digit(i) & 128);
        for (u32 high = 0; high < 8; high++) {
            own[high] += __popc(mine & (high & 1 ? a : ~a) & (high & 2 ? b : ~b) & (high & 4 ? c : ~c));
        }
    }
    for (u32 high = 0; high < 8; high++) {
        atomicAdd(&table[32 * high + threadIdx.x % 32], own[high]);
    }
    __syncthreads();
    tile.store(k, counts, table[threadIdx.x]);
}

// Each warp's segment has a table of its own.
PASS(count_segments) {
    __shared__ u32 tables[WARPS * DIGITS];
    const Tile tile(k, keys);
    clear(tables, WARPS * DIGITS);
    for (u32 i = 0; i < EACH; i++) {
        atomicAdd(&tables[threadIdx.x / 32 * DIGITS + tile.digit(i)], 1);
    }
    __syncthreads();
    u32 count = 0;
    for (u32 warp = 0; warp < WARPS; warp++) {
        count += tables[warp * DIGITS + threadIdx.x];
    }
    tile.store(k, counts, count);
}

// A block turns one digit's counts into the sums of those before them, and puts its total after the last row.
PASS(scan) {
    u32* row = counts + blockIdx.x * k.z;
    u32 carried = 0;
    for (u32 first = 4 * threadIdx.x; first < k.z + 4 * threadIdx.x; first += 4 * THREADS) {
        u32 four[4], total;
        for (u32 i = 0; i < 4; i++) {
            four[i] = first + i < k.z ? row[first + i] : 0;
        }
        u32 before = carried + block_prefix(four[0] + four[1] + four[2] + four[3], total);
        for (u32 i = 0; i < 4 && first + i < k.z; before += four[i++]) {
            row[first + i] = before;
        }
        carried += total;
    }
    if (threadIdx.x == 0) {
        counts[DIGITS * k.z + blockIdx.x] = carried;
    }
}

// Sorts the tile by its digit in shared memory, so that each digit's keys are written out side by side.
PASS(split) {
    __shared__ u32 sorted[TILE], tables[WARPS * DIGITS], moves[DIGITS];
    const Tile tile(k, keys);
    const u32 of_digit = counts[DIGITS * k.z + threadIdx.x], in_earlier_tiles = counts[threadIdx.x * k.z + blockIdx.x];
    clear(tables, WARPS * DIGITS);
    u32* table = tables + threadIdx.x / 32 * DIGITS;
    u32 ranks[EACH];
    for (u32 i = 0; i < EACH; i++) {
        const u32 peers = lanes_like<8>(tile.digit(i), tile.digit(i)), rank = __popc(peers & lower_lanes());
        const u32 earlier = rank ? 0 : atomicAdd(&table[tile.digit(i)], __popc(peers));
        ranks[i] = rank + __shfl_sync(~0u, earlier, __ffs(peers) - 1);
    }
    __syncthreads();

    u32 in_warps[WARPS], in_tile = 0, unused;
    for (u32 warp = 0; warp < WARPS; warp++) {
        in_warps[warp] = in_tile;
        in_tile += tables[warp * DIGITS + threadIdx.x];
    }
    const u32 start = block_prefix(in_tile, unused);
    moves[threadIdx.x] = block_prefix(of_digit, unused) + in_earlier_tiles - start;
    for (u32 warp = 0; warp < WARPS; warp++) {
        tables[warp * DIGITS + threadIdx.x] = start + in_warps[warp];
    }
    __syncthreads();
    for (u32 i = 0; i < EACH; i++) {
        sorted[table[tile.digit(i)] + ranks[i]] = tile.keys[i];
    }
    __syncthreads();
    for (u32 i = 0; i < EACH; i++) {
        const u32 place = threadIdx.x + THREADS * i, key = sorted[place];
        if (place < TILE - tile.padding) {
            out[moves[key >> k.y & DIGITS - 1] + place] = key;
        }
    }
}
