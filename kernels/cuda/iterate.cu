// The chaos game. ARCHITECTURE.md explains crews, dealing and the log; shaders/passes/iterate.wgsl is its twin.
//
// The inner loop is bound by the instructions that it issues, so each one there counts.
#include "crew.cuh"
#include "plotter.cuh"

// Shared memory holds the pool of points and their channels if xforms are dealt, the crews, and the plotter's bins.
extern __shared__ __align__(16) char shared[];

__device__ inline u32 pooled_points() {
    return SETTING(DEALT) ? SETTING(THREADS) : 0;
}

// The channels of the points in the pool: the first channel of all points, then the second, and so on.
__device__ inline u32* pooled_channels() {
    return reinterpret_cast<u32*>(shared + pooled_points() * sizeof(Point));
}

__device__ inline Crew* crews() {
    return reinterpret_cast<Crew*>(pooled_channels() + SETTING(CHANNELS) * pooled_points());
}

// Makes the compiler keep a value in its register, where it would work it out again at every step.
__device__ inline u32 kept(u32 value) {
    return __shfl_sync(~0u, value, threadIdx.x % 32);
}

template <typename T>
__device__ inline const T* kept(const T* pointer) {
    const u64 address = reinterpret_cast<u64>(pointer);
    return reinterpret_cast<const T*>(join(kept(u32(address)), kept(u32(address >> 32))));
}

// A thread's place in its crew's pool. At each step it owns one slot, so points change hands without a second copy.
// Places in shared memory are in bytes here.
struct Pool {
    u32 lane, barrier, start, slot;

    __device__ void shuffle(Walker& walker, const Deal& deal) {
        *reinterpret_cast<Point*>(shared + slot) = walker.point;
        walker.channels.store(pooled_channels() + slot / sizeof(Point), SETTING(THREADS));
        slot = (lane * deal.multiplier + deal.offset) & (CREW - 1) * sizeof(Point) | start;
        wait_for_crew(barrier);
        walker.point = *reinterpret_cast<Point*>(shared + slot);
        walker.channels.load(pooled_channels() + slot / sizeof(Point), SETTING(THREADS));
    }
};

// Takes the walker through one xform and plots it if it is in view, which the result tells.
__device__ inline bool step_and_plot(
    Walker& walker, u64 record, u32 chosen, const Moment& moment, u32 dither, const Plotter& plotter) {
    const IterateArguments& k = walker.k;
    f32 weight = walker.step(record, chosen);
    float3 v = make_float3(walker.point.x, walker.point.y, walker.point.color);
    if (SETTING(HAS_FINAL) && weight > 0.0f) {
        v = walker.through_final(moment.final_record(), moment.final_probability, weight);
    }
    const float2 position = make_float2(moment.turn.x * v.x + (moment.turn.z * v.y + moment.shift.x),
                                        moment.turn.y * v.x + (moment.turn.w * v.y + moment.shift.y));
    const u32 column = __float2int_rd(position.x), row = __float2int_rd(position.y);
    const bool visible = weight > 0.0f & column < k.width & row < k.height;
    if (visible && SETTING(SOLID)) {
        const u32 nearness = __uint_as_float(walker.channels.words[0]), material = __uint_as_float(walker.channels.words[1]);
        plotter.histogram.keep_nearest(row * k.width + column, nearness, u32(v.z) | material << 24, position);
    } else if (visible) {
        const u32 cell = row * k.width + column;
        const uint2 color = level_of(k, moment.levels, v.z, dither);
        const u32 bin = plotter.claim_place(cell);
        plotter.plot(cell, bin, SETTING(WEIGHTED) ? Sample::weighted(cell, color, dither, weight, k.gain)
                                                  : Sample::opaque(cell, color, dither));
    }
    return visible;
}

__device__ inline void add_count(u32* counters, u32 index, u32 count) {
    for (u32 distance = 16; distance; distance /= 2) {
        count += __shfl_xor_sync(~0u, count, distance);
    }
    if (threadIdx.x % 32 == 0 && count) {
        atomicAdd(reinterpret_cast<u64*>(counters + COUNTS) + index, u64(count));
    }
}

extern "C" __global__ __launch_bounds__(1024) void iterate(
    const IterateArguments k, const uint4* numbers, const uint2* palette, const u32* multipliers, uint4* walkers,
    uint4* log, u32* counters, u64* cells, u32* carries) {
    const u32 threads = SETTING(THREADS), lane = kept(threadIdx.x % CREW), barrier = crew_barrier();
    Crew& crew = crews()[threadIdx.x / CREW];
    const Plotter plotter(k, {counters, cells, carries}, reinterpret_cast<u32*>(crews() + threads / CREW));
    Pool pool = {lane, barrier, kept(threadIdx.x / CREW * CREW * sizeof(Point))};
    const u32 saved_block = (k.first_saved_block + blockIdx.x) % k.saved_blocks;
    uint4* saved = walkers + (2 + (SETTING(CHANNELS) + 3) / 4) * (saved_block * threads + threadIdx.x);
    Walker walker(k, numbers, saved);
    plotter.prepare();
    if (SETTING(SHARED_RECORDS) && k.moments * k.layers == 1 && threadIdx.x < k.moment_length) {
        plotter.end()[threadIdx.x] = numbers[threadIdx.x];
    }
    __syncthreads();

    // The place of the warp's next deal also counts the steps of a lap.
    const u32 first_deal = reinterpret_cast<char*>(&crew.deals[0][lane / 32]) - shared;
    u32 next_deal = first_deal, steps = 0, plotted = 0, dither = 0;
    Moment moment;
    bool working = true;
#pragma unroll 1
    for (u32 segment = 1; segment <= k.segments; segment++) {
        const u32 claimed = k.deferring && threadIdx.x == 0 ? atomicAdd(&counters[LOGGED + k.launch], 1) : 0;
#pragma unroll 1
        for (u32 run = 0; working && run < k.runs; run++, steps += k.run_steps) {
            if (steps % LAP == 0) {
                working = crew.find_work(walker, lane, barrier, counters, multipliers);
                if (!working) {
                    break;
                }
                const u32 last_at = steps ? moment.at : ~0u;
                moment = walker.next_moment(palette);
                if (SETTING(SHARED_RECORDS)) {
                    uint4* copy = plotter.end();
                    if (k.moments * k.layers > 1) {
                        copy += threadIdx.x / CREW * k.moment_length;
                        if (moment.at != last_at) {
                            if (lane < k.moment_length) {
                                copy[lane] = numbers[moment.at + lane];
                            }
                            wait_for_crew(barrier);
                        }
                    }
                    moment.address = __cvta_generic_to_shared(copy);
                }
                moment.levels = kept(moment.levels);
                dither = walker.generator.bits();
                if (SETTING(DEALT)) {
                    crew.deal(walker, moment, lane, barrier);
                }
                next_deal = first_deal;
                pool.slot = threadIdx.x * sizeof(Point);
            }
            const u32 last_deal = kept(next_deal + k.run_steps * sizeof(crew.deals[0]));
#pragma unroll 1
            do {
                u32 chosen = 0;
                u64 record;
                if (SETTING(DEALT)) {
                    const Deal deal = *reinterpret_cast<Deal*>(shared + next_deal);
                    pool.shuffle(walker, deal);
                    record = deal.record;
                } else {
                    chosen = walker.choose(moment.choices);
                    record = moment.record(k, chosen);
                }
                if (step_and_plot(walker, record, chosen, moment, dither += DITHER_STEP, plotter)) {
                    plotted++;
                }
                next_deal += sizeof(crew.deals[0]);
            } while (next_deal != last_deal);
        }
        if (k.deferring) {
            if (threadIdx.x == 0) {
                crews()[0].segment = claimed;
            }
            __syncthreads();
            plotter.flush(log + u64(crews()[0].segment) * k.segment_groups, segment == k.segments);
            // The second barrier orders memory too, but compute-sanitizer's racecheck sees that only in the first.
            __syncthreads();
            if (!__syncthreads_or(working)) {
                break;
            }
        }
    }

    walker.save(saved);
    add_count(counters, 0, steps - walker.uncounted);
    add_count(counters, 1, plotted);
    add_count(counters, 2, walker.bad_points & ~RAN_OUT);
    if (walker.bad_points & RAN_OUT) {
        counters[OUT_OF_ROUNDS] = 1;
    }
}
