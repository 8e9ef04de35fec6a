// The `sort` experiment. studio/lab/src/experiments/sort/mod.rs explains its passes, and kernels.rs beside it repeats
// TILE, TILES_PER_GROUP and SPLIT_THREADS.
#include "layout.cuh"

// A larger tile gives each digit a longer run of keys to write, and so fewer partly written sectors.
constexpr u32 DIGITS = 256, TILE = 10240, TILES_PER_GROUP = 64, SPLIT_THREADS = 512;

struct Arguments {
    // `shift` is the position of the digit's lowest bit.
    u32 keys, shift, tiles, unused;

    __device__ u32 digit_of(u32 key) const { return __byte_perm(key, 0, 0x4440 + shift / 8); }
    __device__ u32 groups() const { return (tiles + TILES_PER_GROUP - 1) / TILES_PER_GROUP; }
};

// `counts` has rows of DIGITS words: one for each tile, then one for each group of tiles, and one for all keys.
#define PASS(NAME, ...) \
    extern "C" __global__ __launch_bounds__(__VA_ARGS__) void NAME( \
        const Arguments arguments, const u32* __restrict__ keys_in, u32* counts, u32* keys_out)

// The block's keys. A warp takes a segment of them, 32 at a time. Past the end stand keys that sort last.
template <u32 THREADS>
struct Tile {
    static constexpr u32 EACH = TILE / THREADS;
    u32 keys[EACH];
    // Only the last tile can hold fewer keys than TILE.
    u32 length;

    __device__ Tile(Arguments arguments, const u32* keys_in) : length(min(arguments.keys - blockIdx.x * TILE, TILE)) {
        const u32 first = threadIdx.x / 32 * 32 * EACH + threadIdx.x % 32;
        const u32* from = keys_in + blockIdx.x * TILE + first;
        if (length == TILE) {
#pragma unroll
            for (u32 i = 0; i < EACH; i++) {
                keys[i] = from[32 * i];
            }
        } else {
#pragma unroll
            for (u32 i = 0; i < EACH; i++) {
                keys[i] = first + 32 * i < length ? from[32 * i] : ~0u;
            }
        }
    }

    // Each thread stores the count of the digit that has its number. The padding has been counted as the last digit.
    __device__ void store_count(u32* counts, u32 count) const {
        counts[blockIdx.x * DIGITS + threadIdx.x] = count - (threadIdx.x == DIGITS - 1 ? TILE - length : 0);
    }
};

__device__ inline void clear(u32* table, u32 words) {
    for (u32 i = threadIdx.x; i < words; i += DIGITS) {
        table[i] = 0;
    }
    __syncthreads();
}

// The lanes whose digit agrees with this lane's in one bit. Written in C++, this takes twice the instructions.
__device__ inline u32 peers_in_bit(u32 digit, u32 bit) {
    u32 lanes;
    asm volatile(
        "{ .reg .pred set; and.b32 %0, %1, %2; setp.ne.u32 set, %0, 0;"
        " vote.sync.ballot.b32 %0, set, 0xffffffff; @!set not.b32 %0, %0; }"
        : "=r"(lanes)
        : "r"(digit), "r"(1u << bit));
    return lanes;
}

// a & b & c in one instruction, which the assembler does not find by itself here.
__device__ inline u32 and3(u32 a, u32 b, u32 c) {
    u32 all;
    asm("lop3.b32 %0, %1, %2, %3, 0x80;" : "=r"(all) : "r"(a), "r"(b), "r"(c));
    return all;
}

// The lanes whose digit is this lane's.
struct Peers {
    u32 lanes;

    __device__ Peers(u32 digit) {
        u32 bits[8];
#pragma unroll
        for (u32 bit = 0; bit < 8; bit++) {
            bits[bit] = peers_in_bit(digit, bit);
        }
        lanes = and3(and3(bits[0], bits[1], bits[2]), and3(bits[3], bits[4], bits[5]), bits[6] & bits[7]);
    }

    __device__ u32 below() const { return __popc(lanes & (1u << threadIdx.x % 32) - 1); }
    __device__ bool is_last() const { return !(lanes & ~1u << threadIdx.x % 32); }
};

PASS(count_atomic, DIGITS) {
    __shared__ u32 table[DIGITS];
    const Tile<DIGITS> tile(arguments, keys_in);
    clear(table, DIGITS);
#pragma unroll
    for (const u32 key : tile.keys) {
        atomicAdd(&table[arguments.digit_of(key)], 1);
    }
    __syncthreads();
    tile.store_count(counts, table[threadIdx.x]);
}

// Each lane has counters in a bank of its own, two to a word.
PASS(count_banked, DIGITS) {
    __shared__ u32 table[DIGITS / 2 * 32];
    const Tile<DIGITS> tile(arguments, keys_in);
    clear(table, DIGITS / 2 * 32);
#pragma unroll
    for (const u32 key : tile.keys) {
        const u32 digit = arguments.digit_of(key);
        atomicAdd(&table[digit / 2 * 32 + threadIdx.x % 32], 1 << digit % 2 * 16);
    }
    __syncthreads();
    u32 pair = 0;
    for (u32 lane = 0; lane < 32; lane++) {
        pair += table[threadIdx.x / 2 * 32 + (lane + threadIdx.x / 2) % 32];
    }
    tile.store_count(counts, pair >> threadIdx.x % 2 * 16 & 0xffff);
}

// The last of the lanes that share a digit adds for them all.
PASS(count_ballot, DIGITS) {
    __shared__ u32 table[DIGITS];
    const Tile<DIGITS> tile(arguments, keys_in);
    clear(table, DIGITS);
#pragma unroll
    for (const u32 key : tile.keys) {
        const u32 digit = arguments.digit_of(key);
        const Peers peers(digit);
        if (peers.is_last()) {
            atomicAdd(&table[digit], __popc(peers.lanes));
        }
    }
    __syncthreads();
    tile.store_count(counts, table[threadIdx.x]);
}

// Five ballots give each lane the keys whose low five bits are its number, and it counts them in eight registers.
PASS(count_ballot5, DIGITS) {
    __shared__ u32 table[DIGITS];
    const Tile<DIGITS> tile(arguments, keys_in);
    clear(table, DIGITS);
    u32 own[8] = {};
#pragma unroll
    for (const u32 key : tile.keys) {
        u32 set[8], low = ~0u;
        for (u32 bit = 0; bit < 8; bit++) {
            set[bit] = __ballot_sync(~0u, arguments.digit_of(key) & 1 << bit);
        }
        for (u32 bit = 0; bit < 5; bit++) {
            low &= threadIdx.x & 1 << bit ? set[bit] : ~set[bit];
        }
        for (u32 high = 0; high < 8; high++) {
            own[high] += __popc(
                low & (high & 1 ? set[5] : ~set[5]) & (high & 2 ? set[6] : ~set[6]) & (high & 4 ? set[7] : ~set[7]));
        }
    }
    for (u32 high = 0; high < 8; high++) {
        atomicAdd(&table[32 * high + threadIdx.x % 32], own[high]);
    }
    __syncthreads();
    tile.store_count(counts, table[threadIdx.x]);
}

// Each warp's segment has a table of its own.
PASS(count_segments, DIGITS) {
    constexpr u32 WARPS = DIGITS / 32;
    __shared__ u32 tables[WARPS * DIGITS];
    const Tile<DIGITS> tile(arguments, keys_in);
    clear(tables, WARPS * DIGITS);
#pragma unroll
    for (const u32 key : tile.keys) {
        atomicAdd(&tables[threadIdx.x / 32 * DIGITS + arguments.digit_of(key)], 1);
    }
    __syncthreads();
    u32 count = 0;
    for (u32 warp = 0; warp < WARPS; warp++) {
        count += tables[warp * DIGITS + threadIdx.x];
    }
    tile.store_count(counts, count);
}

// Replaces each of this thread's digit's counts in some rows by the sum of those before it, and returns the sum of all.
__device__ inline u32 scan_rows(u32* first_row, u32 rows) {
    // Loading a batch of counts before storing any lets the loads overlap.
    constexpr u32 BATCH = 32;
    u32 sum = 0;
    for (u32 done = 0; done < rows; done += BATCH) {
        u32 batch[BATCH], *column = first_row + done * DIGITS + threadIdx.x;
#pragma unroll
        for (u32 i = 0; i < BATCH; i++) {
            batch[i] = column[min(i, rows - done - 1) * DIGITS];
        }
#pragma unroll
        for (u32 i = 0; i < BATCH; i++) {
            if (done + i < rows) {
                column[i * DIGITS] = sum;
                sum += batch[i];
            }
        }
    }
    return sum;
}

// The sum of the values of the threads before this one. Only the first DIGITS threads count, but all must call it.
__device__ inline u32 sum_of_lower_digits(u32 value) {
    __shared__ u32 warp_sums[DIGITS / 32];
    const u32 lane = threadIdx.x % 32, warp = threadIdx.x / 32;
    u32 through = value;
    if (threadIdx.x < DIGITS) {
#pragma unroll
        for (u32 distance = 1; distance < 32; distance *= 2) {
            const u32 other = __shfl_up_sync(~0u, through, distance);
            through += lane >= distance ? other : 0;
        }
        if (lane == 31) {
            warp_sums[warp] = through;
        }
    }
    __syncthreads();
#pragma unroll
    for (u32 other = 0; other < DIGITS / 32; other++) {
        through += other < warp ? warp_sums[other] : 0;
    }
    return through - value;
}

// Each block sums along the tiles of one group, and stores the totals in the group's row.
PASS(scan_tiles, DIGITS) {
    const u32 first = blockIdx.x * TILES_PER_GROUP;
    const u32 total = scan_rows(counts + first * DIGITS, min(TILES_PER_GROUP, arguments.tiles - first));
    counts[(arguments.tiles + blockIdx.x) * DIGITS + threadIdx.x] = total;
}

// A single block sums along the groups, and stores in the last row how many keys have a lower digit.
PASS(scan_groups, DIGITS) {
    const u32 total = scan_rows(counts + arguments.tiles * DIGITS, arguments.groups());
    counts[(arguments.tiles + arguments.groups()) * DIGITS + threadIdx.x] = sum_of_lower_digits(total);
}

// Counts this lane's digit in the warp's table, and returns how many of the warp's earlier keys have it.
__device__ inline u32 rank_in_warp(u32* table, u32 digit) {
    const Peers peers(digit);
    const u32 rank = table[digit] + peers.below();
    __syncwarp();
    if (peers.is_last()) {
        table[digit] = rank + 1;
    }
    __syncwarp();
    return rank;
}

// Turns each warp's count of each digit into the place in the sorted tile at which those keys start. `moves` gets what
// to add to such a place for the place in the output.
__device__ inline void place_digits(u32* tables, u32* moves, u32 output_start) {
    constexpr u32 WARPS = SPLIT_THREADS / 32;
    u32 in_tile = 0;
    if (threadIdx.x < DIGITS) {
#pragma unroll
        for (u32 warp = 0; warp < WARPS; warp++) {
            in_tile += tables[warp * DIGITS + threadIdx.x];
        }
    }
    u32 start = sum_of_lower_digits(in_tile);
    if (threadIdx.x < DIGITS) {
        moves[threadIdx.x] = output_start - start;
#pragma unroll
        for (u32 warp = 0; warp < WARPS; warp++) {
            const u32 count = tables[warp * DIGITS + threadIdx.x];
            tables[warp * DIGITS + threadIdx.x] = start;
            start += count;
        }
    }
    __syncthreads();
}

// Sorts the tile by its digit in shared memory, so that the keys of each digit are written out side by side.
PASS(split, SPLIT_THREADS, 2) {
    // The warps' tables are done with before the sorted keys arrive, so the two share their memory.
    __shared__ __align__(16) u32 sorted[TILE], moves[DIGITS];
    u32 *const tables = sorted, *const table = tables + threadIdx.x / 32 * DIGITS;
    const Tile<SPLIT_THREADS> tile(arguments, keys_in);
    constexpr u32 EACH = Tile<SPLIT_THREADS>::EACH;
    const u32* column = counts + threadIdx.x % DIGITS;
    const u32 output_start = column[blockIdx.x * DIGITS] +
                             column[(arguments.tiles + blockIdx.x / TILES_PER_GROUP) * DIGITS] +
                             column[(arguments.tiles + arguments.groups()) * DIGITS];
    for (u32 half = 0; half < 2; half++) {
        reinterpret_cast<uint4*>(table)[32 * half + threadIdx.x % 32] = make_uint4(0, 0, 0, 0);
    }
    __syncwarp();
    u32 places[EACH];
#pragma unroll
    for (u32 i = 0; i < EACH; i++) {
        places[i] = rank_in_warp(table, arguments.digit_of(tile.keys[i]));
    }
    __syncthreads();
    place_digits(tables, moves, output_start);
#pragma unroll
    for (u32 i = 0; i < EACH; i++) {
        // Extracting the digit in another way keeps the compiler from holding all digits in registers until here.
        places[i] += table[tile.keys[i] >> arguments.shift & DIGITS - 1];
    }
    __syncthreads();
#pragma unroll
    for (u32 i = 0; i < EACH; i++) {
        sorted[places[i]] = tile.keys[i];
    }
    __syncthreads();
    const auto write_out = [&](u32 place) { keys_out[moves[arguments.digit_of(sorted[place])] + place] = sorted[place]; };
    if (tile.length == TILE) {
#pragma unroll
        for (u32 i = 0; i < EACH; i++) {
            write_out(threadIdx.x + SPLIT_THREADS * i);
        }
    } else {
#pragma unroll 1
        for (u32 place = threadIdx.x; place < tile.length; place += SPLIT_THREADS) {
            write_out(place);
        }
    }
}
