// Steps that can be taken again. core/engine/src/steer/ explains them; shaders/passes/steer.wgsl is their twin.
#pragma once
#include "routine.cuh"

struct Draws {
    u32 state;

    __device__ static Draws of(u32 number, u32 key) { return {scramble(scramble(number ^ key) + key)}; }

    __device__ u32 word(u32 index) const { return scramble(state + index * DITHER_STEP); }

    __device__ u32 take() { return scramble((state += DITHER_STEP) - DITHER_STEP); }

    __device__ Draws for_step(u32 index) const { return {state + 8 * index * DITHER_STEP}; }
};

struct Step {
    u32 xform, seed, offsets[4];

    __device__ static Step of(u32 xform, Draws draws) {
        return {xform, draws.word(1), {draws.word(2), draws.word(3), draws.word(4), draws.word(5)}};
    }

    __device__ Step redrawn(u32 kept_bits, Draws draws) const {
        Step step = of(xform, draws);
        step.seed = kept_bits ? seed : step.seed;
#pragma unroll
        for (u32 index = 0; index < 4; index++) {
            const u32 mask = ~(~0u >> min(kept_bits - min(kept_bits, index / 2 * 23), 23u));
            step.offsets[index] = offsets[index] & mask | step.offsets[index] & ~mask;
        }
        return step;
    }

    // Puts the offsets into a walker's first channels, and gives the step's generator.
    __device__ Generator begin(Channels& channels) const {
#pragma unroll
        for (u32 index = 0; index < 4; index++) {
            channels.words[index] = __float_as_uint(unit(offsets[index]));
        }
        return {seed, scramble(seed) >> 1 | 1, PIXEL_MULTIPLIER};
    }
};

struct SteeredWalker {
    // x, y and colour.
    float3 v;
    f32 weight;
    Channels channels;
    u32 ran_out = 0;

    __device__ void start_anywhere(Draws draws) {
        v.x = 2.0f * unit(draws.word(6)) - 1.0f;
        v.y = 2.0f * unit(draws.word(7)) - 1.0f;
        weight = 0.0f;
        channels = {};
    }

    __device__ void take(const SteerArguments& k, const uint4* numbers, Step step, Draws draws) {
        Generator generator = step.begin(channels);
        const uint4* record = numbers + k.moment * k.moment_length + k.records_at + step.xform * k.record_length;
        POINT_ROUTINE(xform, __cvta_generic_to_global(record), tables_in(numbers, k.tables_at), generator, v, channels, weight);
        if (!is_good(v)) {
            ran_out |= ::ran_out(v);
            start_anywhere(draws);
        }
    }
};

// The pool numbers its steps by time and then by walker. This is the word at which the point after one of them starts.
__device__ inline u32 pooled_point(const SteerArguments& k, u32 step) {
    return (MAX_DEPTH + POOL_STEPS) * k.walkers + (step - MAX_DEPTH * k.walkers) * SETTING(CHANNELS);
}
