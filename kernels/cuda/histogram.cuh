// The histogram's cells. core/engine/src/histogram.rs explains their packed words and carries.
#pragma once
#include "layout.cuh"

constexpr u64 TOPS = 0x8000800080008000ull;

// The top bits of the 16-bit fields that overflow when `added` is added to `old`.
template <typename Word>
__device__ inline Word overflows(Word old, Word added) {
    return (old & added | (old | added) & ~(old + added)) & Word(TOPS);
}

__device__ inline u64 join(u32 low, u32 high) {
    return u64(high) << 32 | low;
}

struct Histogram {
    u32* counters;
    u64* cells;
    u32* carries;

    __device__ void count_carries(u32 cell, u64 tops) const {
#pragma unroll 1
        for (; tops; tops &= tops - 1) {
            u32 counter = 4 * cell + (__ffsll(tops) - 1) / 16;
            if (atomicAdd(&carries[counter], 1) == ~0u) {
                counters[WRAPS + atomicAdd(&counters[WRAP_COUNT], 1)] = counter;
            }
        }
    }

    __device__ void add(u32 cell, u64 word) const { count_carries(cell, overflows(atomicAdd(&cells[cell], word), word)); }

    // Keeps a solid's sample if it is the nearest so far. The word is the host's `Surface`.
    __device__ void keep_nearest(u32 cell, u32 nearness, u32 bytes, float2 position) const {
        const u32 high = nearness << 8 | u32(16.0f * position.x) & 15 | (u32(16.0f * position.y) & 15) << 4;
        if (reinterpret_cast<volatile u32*>(cells + cell)[1] <= high) {
            atomicMax(&cells[cell], u64(high) << 32 | bytes);
        }
    }

    // `place` counts u32s from the start of the cells.
    __device__ void add_hits(u32 place, u32 hits) const {
        u32* count = reinterpret_cast<u32*>(cells) + place;
        if (*static_cast<volatile u32*>(count) < HITS_FULL) {
            atomicAdd(count, hits);
        }
    }

    __device__ float4 totals(u32 cell) const {
        uint4 counted = reinterpret_cast<const uint4*>(carries)[cell];
        f32 c[4] = {f32(counted.x), f32(counted.y), f32(counted.z), f32(counted.w)};
        for (u32 i = 0; i < counters[WRAP_COUNT]; i++) {
            for (u32 field = 0; field < 4; field++) {
                c[field] += counters[WRAPS + i] == 4 * cell + field ? 0x1p32f : 0.0f;
            }
        }
        u64 word = cells[cell];
        auto total = [&](u32 field, f32 spilled) {
            return fmaxf(65536.0f * c[field] - spilled + f32(u32(word >> 16 * field) & 0xffff), 0.0f);
        };
        return make_float4(total(0, 0.0f), total(1, c[0]), total(2, c[1]), total(3, c[2]));
    }
};
