// The `rng` and `pi` experiments. studio/lab/src/experiments/generators.rs explains the generators.
#include "setting.cuh"

__device__ inline u32 next(uint4& s) {
    const u32 generator = SETTING(GENERATOR);
    if (generator == 4) {
        const u64 product = u64(s.x) * s.z + s.y;
        s.y = product >> 32;
        return s.x = u32(product);
    }
    if (generator == 0 || generator == 3) {
        s.z ^= s.z << 13;
        s.z ^= s.z >> 17;
        s.z ^= s.z << 5;
    }
    if (generator == 1 || generator == 3) {
        s.w = 69069 * s.w + 1234567;
    }
    if (generator >= 2) {
        s.x = 36969 * (s.x & 0xffff) + (s.x >> 16);
        s.y = 18000 * (s.y & 0xffff) + (s.y >> 16);
    }
    const u32 mwc = (s.x << 16) + s.y;
    return generator == 0 ? s.z : generator == 1 ? s.w : generator == 2 ? mwc : (mwc ^ s.w) + s.z;
}

__device__ inline u32 stream() {
    return blockIdx.x * blockDim.x + threadIdx.x;
}

// Stores six words per stream: its state after k.x draws, and their sum.
extern "C" __global__ void sums(const uint4 k, const uint4* states, u32* out) {
    uint4 state = states[stream()];
    u64 sum = 0;
    for (u32 round = 0; round < k.x; round++) {
        sum += next(state);
    }
    const u32 words[6] = {state.x, state.y, state.z, state.w, u32(sum), u32(sum >> 32)};
    for (u32 i = 0; i < 6; i++) {
        out[6 * stream() + i] = words[i];
    }
}

// Stores each stream's first k.x draws.
extern "C" __global__ void draws(const uint4 k, const uint4* states, u32* out) {
    uint4 state = states[stream()];
    for (u32 round = 0; round < k.x; round++) {
        out[stream() * k.x + round] = next(state);
    }
}

// Returns a word whose top bit is set if the point is inside the circle.
__device__ inline u32 inside(u32 a, u32 b) {
    const u32 arithmetic = SETTING(ARITHMETIC);
    if (arithmetic == 0) {
        const u32 x = a >> 17, y = b >> 17;
        return x * (x + 1) + y * (y + 1) - (1 << 30);
    }
    if (arithmetic == 1) {
        const u64 x = a >> 1, y = b >> 1;
        return (x * x + y * y - (1ull << 62)) >> 32;
    }
    if (arithmetic == 2) {
        const f32 x = (a >> 8) * 0x1p-24f, y = (b >> 8) * 0x1p-24f;
        return __float_as_uint(x * x + y * y - 1.0f);
    }
    const double x = (a >> 6) * 0x1p-26, y = (b >> 6) * 0x1p-26;
    return __double2hiint(x * x + y * y - 1.0);
}

// Stores each stream's hits among k.x points.
extern "C" __global__ void pi(const uint4 k, const uint4* states, u32* out) {
    uint4 state = states[stream()];
    u32 hits = 0;
    for (u32 sample = 0; sample < k.x; sample++) {
        const u32 a = next(state), sign = inside(a, next(state));
        if (!SETTING(BRANCH)) {
            hits += sign >> 31;
        } else if (int(sign) < 0) {
            // This keeps the compiler from turning the branch into arithmetic.
            asm volatile("add.u32 %0, %0, 1;" : "+r"(hits));
        }
    }
    out[stream()] = hits;
}
