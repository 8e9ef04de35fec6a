// The walkers' random numbers. core/engine/src/generator.rs explains them and gives the same bits.
#pragma once
#include "layout.cuh"

__device__ inline u32 scramble(u32 x) {
    x = (x ^ x >> 16) * 0x7feb352du;
    x = (x ^ x >> 15) * 0x846ca68bu;
    return x ^ x >> 16;
}

// The top 23 bits as a fraction, plus 1.
__device__ inline f32 one_to_two(u32 bits) {
    return __uint_as_float((bits >> 9) + 0x3f800000);
}

__device__ inline f32 unit(u32 bits) {
    return one_to_two(bits) - 1.0f;
}

struct Generator {
    u32 value, carry, multiplier;

    __device__ void seed(u32 key_low, u32 key_high, u32 assignment, u32 lane, const u32* multipliers) {
        value = scramble(scramble(assignment ^ key_low) + lane);
        carry = scramble(scramble(value ^ key_high) + assignment) >> 1 | 1;
        multiplier = multipliers[(assignment * CREW + lane) % MULTIPLIERS];
    }

    __device__ u32 bits() {
        u64 product = u64(value) * multiplier + carry;
        carry = product >> 32;
        return value = u32(product);
    }

    __device__ f32 random() { return unit(bits()); }
};
