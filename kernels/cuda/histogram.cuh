// The histogram's cells. engine/src/histogram.rs explains their packed words and carries.
#pragma once
#include "layout.cuh"

// The top bits of the 16-bit fields that overflow when `added` is added to `old`.
template <typename Word>
__device__ inline Word overflows(Word old, Word added) {
    return (old & added | (old | added) & ~(old + added)) & Word(0x8000800080008000ull);
}

__device__ inline u64 join(u32 low, u32 high) {
    return u64(high) << 32 | low;
}

struct Histogram {
    u32* ledger;
    u64* cells;
    u32* carries;

    __device__ void count_carries(u32 cell, u64 tops) const {
#pragma unroll 1
        for (; tops; tops &= tops - 1) {
            u32 counter = 4 * cell + (__ffsll(tops) - 1) / 16;
            if (atomicAdd(&carries[counter], 1) == ~0u) {
                ledger[WRAPS + atomicAdd(&ledger[WRAP_COUNT], 1)] = counter;
            }
        }
    }

    __device__ void add(u32 cell, u64 word) const { count_carries(cell, overflows(atomicAdd(&cells[cell], word), word)); }

    __device__ float4 totals(u32 cell) const {
        uint4 counted = reinterpret_cast<const uint4*>(carries)[cell];
        f32 c[4] = {f32(counted.x), f32(counted.y), f32(counted.z), f32(counted.w)};
        for (u32 i = 0; i < ledger[WRAP_COUNT]; i++) {
            for (u32 field = 0; field < 4; field++) {
                c[field] += ledger[WRAPS + i] == 4 * cell + field ? 0x1p32f : 0.0f;
            }
        }
        u64 word = cells[cell];
        auto total = [&](u32 field, f32 spilled) {
            return fmaxf(65536.0f * c[field] - spilled + f32(u32(word >> 16 * field) & 0xffff), 0.0f);
        };
        return make_float4(total(0, 0.0f), total(1, c[0]), total(2, c[1]), total(3, c[2]));
    }
};

// A record is an opaque sample in 32 bits. Red and green stand where a cell's word has them, blue just above red,
// and the 14 bits of the cell within its tile fill the gaps.
constexpr u32 EMPTY_RECORD = ~0u;
constexpr u32 TWO_CHANNELS = 0x003f003f;

__device__ inline u32 make_record(u32 cell, u32 red_green, u32 blue_alpha) {
    return red_green | (blue_alpha << 6 & 0xfc0) | cell << 22 | (cell << 2 & 0xf000);
}

__device__ inline u32 record_cell(u32 record) {
    return record >> 22 | (record & 0xf000) >> 2;
}
