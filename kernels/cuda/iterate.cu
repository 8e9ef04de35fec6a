// The chaos game. ARCHITECTURE.md explains crews, dealing and the log; shaders/passes/iterate.wgsl is its twin.
//
// The inner loop is bound by the instructions that it issues, so each one there counts.
#include "plotter.cuh"
#include "setting.cuh"
#include "walker.cuh"

constexpr u32 WARPS = CREW / 32;

struct __align__(16) Crew {
    // For each step and warp: the xform's record, and a multiplier and an offset that shuffle the pool.
    uint2 deals[LAP][WARPS];
    u32 assignment, segment;
};
static_assert(sizeof(Crew) + CREW * sizeof(Point) <= CREW_BYTES, "the host reserves CREW_BYTES a crew");

// Each crew has a barrier of its own. A block of one crew names only the first, which leaves the rest to other blocks.
__device__ inline u32 crew_barrier() {
    return SETTING(THREADS) > CREW ? 1 + threadIdx.x / CREW : 0;
}

// Not `bar`, which promises that the whole block comes to the same instruction: crews take their own ways.
__device__ inline void wait_for_crew(u32 barrier) {
    asm volatile("barrier.sync %0, %1;" ::"r"(barrier), "n"(CREW) : "memory");
}

__device__ inline bool any_in_crew(u32 barrier, bool own) {
    u32 any;
    asm volatile("{ .reg .pred p; setp.ne.u32 p, %3, 0; barrier.red.or.pred p, %1, %2, p; selp.u32 %0, 1, 0, p; }"
                 : "=r"(any)
                 : "r"(barrier), "n"(CREW), "r"(u32(own))
                 : "memory");
    return any;
}

// Splits a draw's lowest grain into one for each warp, evenly spaced, and finds the xform of this warp's.
__device__ inline u32 deal(const u32* cumulative, u32 xforms, u32 draw, u32 warp) {
    const u32 grain = (draw + warp * (GRAINS / WARPS)) % GRAINS;
    u32 low = 0, high = xforms - 1;
    while (low < high) {
        const u32 middle = (low + high) / 2;
        if (__ldg(cumulative + middle) > grain) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

__device__ inline void add_count(u32* counters, u32 index, u32 count) {
    for (u32 distance = 16; distance; distance /= 2) {
        count += __shfl_xor_sync(~0u, count, distance);
    }
    if (threadIdx.x % 32 == 0 && count) {
        atomicAdd(reinterpret_cast<u64*>(counters + COUNTS) + index, u64(count));
    }
}

// Makes the compiler keep a value in its register, where it would work it out again at every step.
__device__ inline u32 kept(u32 value) {
    return __shfl_sync(~0u, value, threadIdx.x % 32);
}

extern "C" __global__ __launch_bounds__(1024) void iterate(
    const IterateArguments k, const uint4* numbers, const uint2* palette, const u32* multipliers, uint4* walkers,
    uint4* log, u32* counters, u64* cells, u32* carries) {
    extern __shared__ Point pools[];
    const u32 threads = SETTING(THREADS), lane = kept(threadIdx.x % CREW), barrier = crew_barrier();
    Crew* crews = reinterpret_cast<Crew*>(pools + threads);
    Crew& crew = crews[threadIdx.x / CREW];
    // The channels of the points in the pools: the first channel of all points, then the second, and so on.
    u32* pooled_channels = reinterpret_cast<u32*>(crews + threads / CREW);
    u32* bins = pooled_channels + SETTING(CHANNELS) * threads;
    const Plotter plotter = {k, {counters, cells, carries}, bins, bins + (k.tiles + 3) / 4 * 4};

    uint4* saved = walkers + (2 + (SETTING(CHANNELS) + 3) / 4) * (blockIdx.x * threads + threadIdx.x);
    const uint4 state = saved[1];
    Walker walker = {
        k, numbers, {state.x, state.y, state.z}, reinterpret_cast<Point&>(saved[0]), {}, state.w >> 11, state.w & ALIAS_MASK};
    walker.channels.load(reinterpret_cast<u32*>(saved + 2), 1);
    u32 steps = 0, plotted = 0;
    plotter.flush(nullptr, false);
    __syncthreads();

    bool working = true;
#pragma unroll 1
    for (u32 segment = 1; working && segment <= k.segments; segment++) {
#pragma unroll 1
        for (u32 lap = 0; lap < k.laps; lap++, steps += LAP) {
            // A crew whose trajectories have all ended claims the next assignment.
            if (!any_in_crew(barrier, walker.is_live())) {
                if (lane == 0) {
                    crew.assignment = atomicAdd(&counters[NEXT_ASSIGNMENT], 1);
                }
                wait_for_crew(barrier);
                working = crew.assignment < k.assignments;
                if (!working) {
                    break;
                }
                walker.begin(crew.assignment, lane, multipliers);
            }

            const u32 now = walker.next_moment();
            const u32 moment = now * k.moment_length, levels = kept(now * (k.last_level + 1));
            const u32 tables = k.choices_at + now * k.choices_length, records = moment + k.records_at;
            const float4 turn = __ldg(reinterpret_cast<const float4*>(numbers + moment));
            const float4 rest = __ldg(reinterpret_cast<const float4*>(numbers + moment) + 1);
            if (k.dealt) {
                if (lane < LAP * WARPS) {
                    const u32 draw = __shfl_sync(~0u, walker.generator.bits(), 0, WARPS);
                    const u32 xform = deal(reinterpret_cast<const u32*>(numbers) + tables, k.xforms, draw, lane % WARPS);
                    const u32 shuffle = (draw & 0xff000000) >> 4 | (draw >> 16 & 0xff | 1) << 4;
                    crew.deals[lane / WARPS][lane % WARPS] = make_uint2(records + xform * k.record_length, shuffle);
                }
                wait_for_crew(barrier);
            }
            // At each step a thread owns one slot of the pool, so the points change hands without a second copy.
            // Places in shared memory are in bytes here.
            char* const shared = reinterpret_cast<char*>(pools);
            const u32 pool = kept(threadIdx.x / CREW * CREW * sizeof(Point));
            const u32 first_deal = reinterpret_cast<char*>(&crew.deals[0][lane / 32]) - shared;
            const u32 last_deal = kept(first_deal + sizeof(crew.deals));
            u32 slot = threadIdx.x * sizeof(Point);
#pragma unroll 1
            for (u32 next_deal = first_deal; next_deal != last_deal; next_deal += sizeof(crew.deals[0])) {
                u32 chosen = 0, record;
                if (k.dealt) {
                    const uint2 dealt = *reinterpret_cast<uint2*>(shared + next_deal);
                    *reinterpret_cast<Point*>(shared + slot) = walker.point;
                    walker.channels.store(pooled_channels + slot / sizeof(Point), threads);
                    slot = (lane * dealt.y + (dealt.y >> 16)) & (CREW - 1) * sizeof(Point) | pool;
                    wait_for_crew(barrier);
                    walker.point = *reinterpret_cast<Point*>(shared + slot);
                    walker.channels.load(pooled_channels + slot / sizeof(Point), threads);
                    record = dealt.x;
                } else {
                    chosen = walker.choose(tables);
                    record = records + chosen * k.record_length;
                }
                f32 weight = walker.step(record, chosen);
                float3 v = make_float3(walker.point.x, walker.point.y, walker.point.color);
                if (SETTING(HAS_FINAL) && weight > 0.0f) {
                    v = walker.through_final(moment + 2, rest.z, weight);
                }
                const u32 column = __float2int_rd(turn.x * v.x + (turn.z * v.y + rest.x));
                const u32 row = __float2int_rd(turn.y * v.x + (turn.w * v.y + rest.y));
                if (weight > 0.0f & column < k.width & row < k.height) {
                    const u32 draw = walker.generator.bits();
                    const f32 level = v.z * k.level_scale + (one_to_two(draw) * k.level_spread - k.level_spread);
                    const uint2 color = __ldg(palette + (levels + min(__float2uint_rz(level), k.last_level)));
                    plotted++;
                    plotter.plot(row * k.width + column, color, weight, draw);
                }
            }
        }
        if (k.tiles) {
            if (threadIdx.x == 0) {
                crews[0].segment = atomicAdd(&counters[LOGGED + k.launch], 1);
            }
            // The next line orders memory too, but compute-sanitizer's racecheck sees that only in this one.
            __syncthreads();
            working = __syncthreads_or(working);
            plotter.flush(log + u64(crews[0].segment) * (k.segment_length / 4), segment == k.segments);
            __syncthreads();
        }
    }

    reinterpret_cast<Point&>(saved[0]) = walker.point;
    const Generator generator = walker.generator;
    saved[1] = make_uint4(generator.value, generator.carry, generator.multiplier, walker.phase << 11 | walker.row & ALIAS_MASK);
    walker.channels.store(reinterpret_cast<u32*>(saved + 2), 1);
    add_count(counters, 0, steps - walker.uncounted);
    add_count(counters, 1, plotted);
    add_count(counters, 2, walker.bad_points);
}
