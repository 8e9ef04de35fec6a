// How kernels call the code that the host generates. The host puts a routine's PTX where the comment SPLICE stands, so
// each name may be used once, and not in a loop that the compiler unrolls.
#pragma once
#include "generator.cuh"
#include "setting.cuh"

// The words that a walker carries beside x, y and colour. Only the routines know what they mean. The driver drops all
// that concerns those from CHANNELS on, since nothing reads them.
struct Channels {
    u32 words[MAX_CHANNELS];

    // `stride` is the distance in words from one channel to the next.
    __device__ void load(const u32* from, u32 stride) {
#pragma unroll
        for (u32 index = 0; index < MAX_CHANNELS; index++) {
            if (index < SETTING(CHANNELS)) {
                words[index] = from[index * stride];
            }
        }
    }

    __device__ void store(u32* to, u32 stride) const {
#pragma unroll
        for (u32 index = 0; index < MAX_CHANNELS; index++) {
            if (index < SETTING(CHANNELS)) {
                to[index * stride] = words[index];
            }
        }
    }
};

// Runs the routine NAME in place on a point `v` (x, y and colour) and its channels, and sets `weight`.
static_assert(MAX_CHANNELS == 32, "POINT_ROUTINE names each channel");
#define FOUR_CHANNELS(c, first) \
    "+r"((c).words[first]), "+r"((c).words[first + 1]), "+r"((c).words[first + 2]), "+r"((c).words[first + 3])
#define POINT_ROUTINE(NAME, record, tables, generator, v, c, weight)                                          \
    asm volatile("// SPLICE " #NAME " %38 %39 %0 %1 %40 %2 %3 %4 %5 %6 %7 %8 %9 %10 %11 %12 %13 %14 %15 %16 " \
                 "%17 %18 %19 %20 %21 %22 %23 %24 %25 %26 %27 %28 %29 %30 %31 %32 %33 %34 %35 %36 %37"        \
                 : "+r"((generator).value), "+r"((generator).carry), "=f"(weight), "+f"((v).x), "+f"((v).y),  \
                   "+f"((v).z), FOUR_CHANNELS(c, 0), FOUR_CHANNELS(c, 4), FOUR_CHANNELS(c, 8),                \
                   FOUR_CHANNELS(c, 12), FOUR_CHANNELS(c, 16), FOUR_CHANNELS(c, 20), FOUR_CHANNELS(c, 24),    \
                   FOUR_CHANNELS(c, 28)                                                                       \
                 : "l"(record), "l"(tables), "r"((generator).multiplier))

// Runs the routine NAME in place on a pixel, which is a float4, at a position, which is a float2, and sets `weight`.
#define PIXEL_ROUTINE(NAME, record, tables, generator, v, position, weight)                                  \
    asm volatile("// SPLICE " #NAME " %9 %10 %0 %1 %11 %2 %3 %4 %5 %6 %7 %8"                                 \
                 : "+r"((generator).value), "+r"((generator).carry), "=f"(weight), "+f"((v).x), "+f"((v).y), \
                   "+f"((v).z), "+f"((v).w), "+f"((position).x), "+f"((position).y)                          \
                 : "l"(record), "l"(tables), "r"((generator).multiplier))

// The address of the routines' tables, which start at a word of `numbers`.
__device__ inline u64 tables_in(const uint4* numbers, u32 tables_at) {
    return __cvta_generic_to_global(reinterpret_cast<const u32*>(numbers) + tables_at);
}

__device__ inline bool is_good(float3 v) {
    return fabsf(v.x) <= __uint_as_float(BAD_ABOVE) & fabsf(v.y) <= __uint_as_float(BAD_ABOVE);
}

// The top bit of a walker's count of bad points says that one of them was a step that ran out of rounds.
constexpr u32 RAN_OUT = 1u << 31;

__device__ inline u32 ran_out(float3 v) {
    return __float_as_uint(v.x) == OUT_OF_ROUNDS_X & __float_as_uint(v.y) == OUT_OF_ROUNDS_Y ? RAN_OUT : 0;
}

// The choice that a draw makes from the alias table that starts at a word of `words`.
__device__ inline u32 aliased(const u32* words, u32 table, u32 column_mask, u32 draw) {
    const u32 column = draw & column_mask, entry = __ldg(words + (table + column));
    return (draw | ALIAS_MASK) < entry ? column : entry & ALIAS_MASK;
}
