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
static_assert(MAX_CHANNELS == 12, "POINT_ROUTINE names each channel");
#define POINT_ROUTINE(NAME, record, generator, v, c, weight)                                                       \
    asm volatile("// SPLICE " #NAME " %18 %0 %1 %19 %2 %3 %4 %5 %6 %7 %8 %9 %10 %11 %12 %13 %14 %15 %16 %17"       \
                 : "+r"((generator).value), "+r"((generator).carry), "=f"(weight), "+f"((v).x), "+f"((v).y),       \
                   "+f"((v).z), "+r"((c).words[0]), "+r"((c).words[1]), "+r"((c).words[2]), "+r"((c).words[3]),    \
                   "+r"((c).words[4]), "+r"((c).words[5]), "+r"((c).words[6]), "+r"((c).words[7]),                 \
                   "+r"((c).words[8]), "+r"((c).words[9]), "+r"((c).words[10]), "+r"((c).words[11])                \
                 : "l"(record), "r"((generator).multiplier))

// Runs the routine NAME in place on a pixel, which is a float4, and sets `weight`.
#define PIXEL_ROUTINE(NAME, record, generator, v, weight)                                                    \
    asm volatile("// SPLICE " #NAME " %7 %0 %1 %8 %2 %3 %4 %5 %6"                                            \
                 : "+r"((generator).value), "+r"((generator).carry), "=f"(weight), "+f"((v).x), "+f"((v).y), \
                   "+f"((v).z), "+f"((v).w)                                                                  \
                 : "l"(record), "r"((generator).multiplier))
