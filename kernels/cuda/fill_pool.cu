// Plays the ordinary chaos game, and keeps the xforms and points for steering. shaders/passes/fill_pool.wgsl is its twin.
#include "steer.cuh"

extern "C" __global__ void fill_pool(const SteerArguments k, const uint4* numbers, u32* pool) {
    const u32 own = blockIdx.x * DEVELOP_THREADS + threadIdx.x;
    const u32* aliases = reinterpret_cast<const u32*>(numbers) + k.choices_at + k.moment * k.choices_length;
    const Draws first = Draws::of(~own, k.pool_key);
    SteeredWalker walker;
    walker.start_anywhere(first);
    walker.v.z = unit(first.word(0));
    u32 row = 0;
#pragma unroll 1
    for (u32 step = own; step < (MAX_DEPTH + POOL_STEPS) * k.walkers; step += k.walkers) {
        const Draws draws = Draws::of(step, k.pool_key);
        const u32 xform = aliased(aliases, row * k.row_length, k.column_mask, draws.word(0));
        walker.take(k, numbers, Step::of(xform, draws), draws);
        pool[step] = xform;
        row = xform + 1;
        if (step >= MAX_DEPTH * k.walkers) {
            Channels kept = walker.channels;
            const f32 values[4] = {walker.v.x, walker.v.y, walker.v.z, walker.weight};
#pragma unroll
            for (u32 index = 0; index < 4; index++) {
                kept.words[index] = __float_as_uint(values[index]);
            }
            kept.store(pool + pooled_point(k, step), 1);
        }
    }
}
