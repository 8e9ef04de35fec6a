// What the walkers of one crew do together: wait, claim an assignment, and deal xforms to their warps.
#pragma once
#include "walker.cuh"

constexpr u32 WARPS = CREW / 32;

// Each crew has a barrier of its own. A block of one crew names only the first, which leaves the rest to other blocks.
__device__ inline u32 crew_barrier() {
    return SETTING(THREADS) > CREW ? 1 + threadIdx.x / CREW : 0;
}

// The instruction is not `bar`, which promises that the whole block comes to it: crews take their own ways.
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
__device__ inline u32 dealt_xform(const u32* cumulative, u32 xforms, u32 draw, u32 warp) {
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

// What a warp does at one step: its xform's record, and the multiplier and the offset that shuffle the pool.
struct __align__(16) Deal {
    u64 record;
    u32 multiplier, offset;
};

// A crew's part of shared memory.
struct __align__(16) Crew {
    Deal deals[LAP][WARPS];
    u32 assignment, segment;

    // Claims the next assignment if the crew's trajectories have all ended. False if there is none left.
    __device__ bool find_work(Walker& walker, u32 lane, u32 barrier, u32* counters, const u32* multipliers) {
        if (any_in_crew(barrier, walker.is_live())) {
            return true;
        }
        if (lane == 0) {
            assignment = atomicAdd(&counters[NEXT_ASSIGNMENT], 1);
        }
        wait_for_crew(barrier);
        if (assignment >= walker.k.assignments) {
            return false;
        }
        walker.begin(assignment, lane, multipliers);
        return true;
    }

    // Deals all steps of a lap.
    __device__ void deal(Walker& walker, const Moment& moment, u32 lane, u32 barrier) {
        if (lane < LAP * WARPS) {
            const u32 draw = __shfl_sync(~0u, walker.generator.bits(), 0, WARPS);
            const u32* cumulative = reinterpret_cast<const u32*>(walker.numbers) + moment.choices;
            const u32 xform = dealt_xform(cumulative, walker.k.xforms, draw, lane % WARPS);
            deals[lane / WARPS][lane % WARPS] = {moment.record(walker.k, xform), (draw >> 16 | 1) << 4, draw >> 24 << 4};
        }
        wait_for_crew(barrier);
    }
};
static_assert(sizeof(Crew) + 16 <= DEALING_BYTES, "DEALING_BYTES holds a crew and the count of spills");
