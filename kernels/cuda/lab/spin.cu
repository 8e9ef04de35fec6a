// The `concurrency` experiment: each warp keeps busy for k.x steps, and logs where and when it ran.
#include "layout.cuh"

#define SPECIAL(NAME) [] { u32 value; asm volatile("mov.u32 %0, %%" #NAME ";" : "=r"(value)); return value; }()

// Logs eight words per warp: its result, and its multiprocessor, warp slot and time in nanoseconds at its start and end.
extern "C" __global__ void spin(const uint4 k, uint4* log) {
    const u32 warp = (blockIdx.x * blockDim.x + threadIdx.x) / 32;
    const uint4 entry = make_uint4(0, SPECIAL(smid), SPECIAL(warpid), SPECIAL(globaltimer_lo));
    u32 value = warp + k.y;
#pragma unroll 1
    for (u32 step = 0; step < k.x; step++) {
        asm volatile("mad.lo.u32 %0, %0, 69069, 1;" : "+r"(value));
    }
    if (threadIdx.x % 32 == 0) {
        log[2 * warp + 1] = make_uint4(0, SPECIAL(smid), SPECIAL(warpid), SPECIAL(globaltimer_lo));
        log[2 * warp] = make_uint4(value, entry.y, entry.z, entry.w);
    }
}
