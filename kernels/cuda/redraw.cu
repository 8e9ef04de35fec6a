// Redraws steering's paths in a window. core/engine/src/gpu/steer.rs has the layout of the buffers, and
// shaders/passes/redraw.wgsl is its twin.
#include "sample.cuh"
#include "steer.cuh"

constexpr u32 NO_WALKER = ~0u;
constexpr f32 HIDDEN = 3.402823466e38f;

// The result of taking a path's steps: its column, row, colour and weight.
using Landing = float4;

struct Path {
    const SteerArguments& k;
    const u32* pool;
    // The path's word in the first row.
    u32* words;
    // The steps that it holds, and the step of the pool that came before those.
    u32 depth, source;

    __device__ u32& operator[](u32 row) const { return words[row * k.paths]; }

    __device__ u32 xform(u32 index) const {
        return index < depth ? (*this)[PATH_HEADER + index * SETTING(STEP_WORDS)] : pool[source - (index - depth) * k.walkers];
    }

    __device__ Step step(u32 index) const {
        if (SETTING(STEP_WORDS) == 1) {
            return {xform(index)};
        }
        if (index >= depth) {
            return Step::of(xform(index), Draws::of(source - (index - depth) * k.walkers, k.pool_key));
        }
        const u32* own = &(*this)[PATH_HEADER + 6 * index];
        return {own[0], own[k.paths], {own[2 * k.paths], own[3 * k.paths], own[4 * k.paths], own[5 * k.paths]}};
    }

    // Holds the steps up to `new_depth`: those of an attempt that has hit, or else its own.
    __device__ void hold(u32 new_depth, bool has_hit, Draws attempt) const {
        for (u32 index = has_hit && SETTING(STEP_WORDS) > 1 ? 0 : depth; index < new_depth; index++) {
            const Step held = has_hit ? step(index).redrawn(new_depth - 1 - index, attempt.for_step(index)) : step(index);
            const u32 values[6] = {held.xform, held.seed, held.offsets[0], held.offsets[1], held.offsets[2], held.offsets[3]};
#pragma unroll
            for (u32 word = 0; word < 6; word++) {
                if (word < SETTING(STEP_WORDS)) {
                    (*this)[PATH_HEADER + index * SETTING(STEP_WORDS) + word] = values[word];
                }
            }
        }
        (*this)[PATH_DEPTH] = new_depth;
    }

    __device__ Landing landing() const {
        auto real = [&](u32 index) { return __uint_as_float((*this)[PATH_LANDING + index]); };
        return {real(0), real(1), real(2), real(3)};
    }

    __device__ void set_landing(Landing landing, f32 distance) const {
        const f32 values[4] = {landing.x, landing.y, landing.z, landing.w};
#pragma unroll
        for (u32 index = 0; index < 4; index++) {
            (*this)[PATH_LANDING + index] = __float_as_uint(values[index]);
        }
        (*this)[PATH_DISTANCE] = __float_as_uint(distance);
    }
};

// A step of the pool that the oldest of so many steps of a path may follow.
__device__ inline u32 pick_walker(const Path& path, const uint4* numbers, u32 depth, Draws& draws) {
    const SteerArguments& k = path.k;
    const bool is_free = !k.row_length || depth == 1;
    const u32 follows = is_free ? 0 : k.follows_at + k.moment * k.follows_length + path.xform(depth - 1) * k.xforms;
    for (u32 tries = 0; tries < XAOS_TRIES; tries++) {
        const u32 step = MAX_DEPTH * k.walkers + (draws.take() & POOL_STEPS * k.walkers - 1);
        if (is_free || unit(draws.take()) < reinterpret_cast<const f32*>(numbers)[follows + path.pool[step]]) {
            return step;
        }
    }
    return NO_WALKER;
}

// Takes the point after a step of the pool through so many steps of a path, and through the camera.
__device__ inline Landing replay(
    const Path& path, const uint4* numbers, SteeredWalker& walker, u32 from, u32 depth, Draws attempt) {
    const SteerArguments& k = path.k;
    walker.channels.load(path.pool + pooled_point(k, from), 1);
    auto real = [&](u32 index) { return __uint_as_float(walker.channels.words[index]); };
    walker.v = {real(0), real(1), real(2)};
    walker.weight = real(3);
#pragma unroll 1
    for (u32 index = depth - 1; index > 0; index--) {
        const Draws draws = attempt.for_step(index);
        walker.take(k, numbers, path.step(index).redrawn(depth - 1 - index, draws), draws);
    }
    const uint4* moment = numbers + k.moment * k.moment_length;
    const float4 turn = reinterpret_cast<const float4*>(moment)[0], rest = reinterpret_cast<const float4*>(moment)[1];
    float3& v = walker.v;
    if (unit(attempt.word(0)) < rest.z) {
        Generator generator = path.step(0).redrawn(depth - 1, attempt).begin(walker.channels);
        f32 shown;
        POINT_ROUTINE(final_xform, __cvta_generic_to_global(moment + 2), tables_in(numbers, k.tables_at), generator, v,
                      walker.channels, shown);
        walker.ran_out |= ran_out(v);
        walker.weight = shown > 0.0f && is_good(v) ? walker.weight : 0.0f;
    }
    return {turn.x * v.x + (turn.z * v.y + rest.x), turn.y * v.x + (turn.w * v.y + rest.y), v.z, walker.weight};
}

__device__ inline f32 distance_of(const SteerArguments& k, Landing landing) {
    const f32 distance = fmaxf(fabsf(2.0f * landing.x / k.width - 1.0f), fabsf(2.0f * landing.y / k.height - 1.0f));
    return landing.w > 0.0f ? fminf(distance, HIDDEN) : HIDDEN;
}

__device__ inline void plot(
    const SteerArguments& k, Landing landing, u32 dither, const uint2* palette, Histogram histogram, u32* tally) {
    const u32 column = min(u32(landing.x), k.width - 1), row = min(u32(landing.y), k.height - 1), cell = row * k.width + column;
    const uint2 color = level_of(k, palette + k.moment * k.palette_stride, landing.z, dither);
    const Sample sample = SETTING(WEIGHTED) ? Sample::weighted(cell, color, dither, landing.w, k.gain)
                                            : Sample::opaque(cell, color, dither);
    sample.add_to(histogram, cell, k.hits_at);
    atomicAdd(tally + (k.first_row + row) * HALVES_SIDE / k.all_rows * HALVES_SIDE + column * HALVES_SIDE / k.width, 1);
}

extern "C" __global__ void redraw(
    const SteerArguments k, const uint4* numbers, const u32* pool, u32* paths, const uint2* palette, u32* tally,
    u32* counters, u64* cells, u32* carries) {
    const u32 thread = blockIdx.x * DEVELOP_THREADS + threadIdx.x, job = k.first_job + thread;
    if (thread >= k.jobs) {
        return;
    }
    Path path = {k, pool, paths + job / k.jobs_per_path, 1, 0};
    if (!k.is_new) {
        path.depth = path[PATH_DEPTH];
        path.source = path[PATH_SOURCE];
    }
    Draws draws = Draws::of(job, k.key);
    SteeredWalker walker;
    u32 left = k.draws + unit(draws.take()), misses = 0, steps = 0;
    // One loop for all attempts of all draws keeps a warp's threads together.
#pragma unroll 1
    while (left) {
        const u32 depth = path.depth + misses / MISSES_PER_STEP, from = pick_walker(path, numbers, depth, draws);
        const Draws attempt = {draws.take()};
        Landing landing = {};
        if (from != NO_WALKER) {
            landing = replay(path, numbers, walker, from, depth, attempt);
            steps += depth;
        }
        const f32 distance = distance_of(k, landing);
        const bool has_hit = distance < k.reach;
        misses++;
        if (!has_hit && misses < k.misses && path.depth + misses / MISSES_PER_STEP <= MAX_DEPTH) {
            continue;
        }
        if (k.plots) {
            plot(k, has_hit ? landing : path.landing(), draws.take(), palette, {counters, cells, carries}, tally);
        } else {
            path.hold(depth, has_hit, attempt);
            path[PATH_SOURCE] = has_hit ? from : path.source - (depth - path.depth) * k.walkers;
            if (has_hit || k.is_new) {
                path.set_landing(landing, distance);
            }
        }
        left--;
        misses = 0;
    }
    atomicAdd(tally + HALVES_SIDE * HALVES_SIDE, steps);
    if (walker.ran_out) {
        tally[HALVES_SIDE * HALVES_SIDE + 1] = 1;
    }
}
