// The `l2` experiment. studio/lab/src/experiments/l2.rs explains it.
#include "setting.cuh"

constexpr u32 RING = 1 << 17, PERIOD = 31;

// In the varying mode, append n has 2 + 7n mod 31 words.
__device__ inline u32 varying(u32 append) {
    return 2 + 7 * append % PERIOD;
}

// Makes k.x appends in each mode, and stores the clock ticks of each block and mode. Odd blocks take the varying mode first.
extern "C" __global__ void append(const uint4 k, uint2* rings, u32* clocks) {
    __shared__ u32 starts[PERIOD + 1];
    if (threadIdx.x <= PERIOD) {
        u32 start = 0;
        for (u32 before = 0; before < threadIdx.x; before++) {
            start += varying(before);
        }
        starts[threadIdx.x] = start;
    }
    uint2* ring = rings + u64(blockIdx.x) * RING;
    const u32 lane = threadIdx.x % 32;
    for (u32 turn = 0; turn < 2; turn++) {
        const u32 mode = (blockIdx.x + turn) % 2;
        __syncthreads();
        const long long began = clock64();
        for (u32 append = threadIdx.x / 32; append < k.x; append += blockDim.x / 32) {
            // Both modes do the same arithmetic, so that only the stores differ.
            const u32 uneven = append / PERIOD * starts[PERIOD] + starts[append % PERIOD];
            const u32 slot = ((mode ? uneven : 16 * append) + lane) % RING;
            if (lane < (mode ? varying(append) : 16)) {
                ring[slot] = make_uint2(slot, 2 * blockIdx.x + mode);
            }
        }
        __threadfence();
        __syncthreads();
        if (threadIdx.x == 0) {
            clocks[2 * blockIdx.x + mode] = clock64() - began;
        }
    }
}
