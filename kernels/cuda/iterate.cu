// The chaos game. ARCHITECTURE.md explains crews, dealing and the log; shaders/passes/iterate.wgsl is its twin.
#include "generator.cuh"
#include "histogram.cuh"

// A point's age, from the low bits up: the steps it has left to plot, the xaos row of its last xform, its bad steps
// in a row, and what is left of its fuse.
constexpr u32 ROW_SHIFT = 14, BAD_SHIFT = 25, FUSE_SHIFT = 28;
constexpr u32 LEFT_MASK = (1 << ROW_SHIFT) - 1;
constexpr u32 HISTORY_MASK = (1 << FUSE_SHIFT) - 1 - LEFT_MASK;
constexpr u32 WARPS = CREW / 32;

struct __align__(16) Point {
    f32 x, y, color;
    u32 age;
};

struct Crew {
    Point pool[CREW];
    // For each step and warp: the xform in the low half, then a multiplier and an offset that shuffle the pool.
    u32 deals[LAP][WARPS];
    u32 draws[LAP];
    u32 busy_in_lap, job, segment, unused;
};
static_assert(sizeof(Crew) == CREW_BYTES, "the host reserves CREW_BYTES a crew");

__device__ inline bool is_bad(float4 v) {
    return max(__float_as_uint(v.x) << 1, __float_as_uint(v.y) << 1) > BAD_ABOVE << 1;
}

struct Walker {
    const IterateArguments& k;
    Generator generator;
    Point point;
    u32 moment_number;
    u32 iterations, plotted, bad_points;

    __device__ bool is_live() const { return point.age & LEFT_MASK; }

    __device__ float2 anywhere() {
        f32 x = 2.0f * generator.random() - 1.0f;
        return make_float2(x, 2.0f * generator.random() - 1.0f);
    }

    __device__ void begin(u32 job, u32 lane, const u32* multipliers) {
        generator.seed(k.key_low, k.key_high, job, lane, multipliers);
        moment_number = job % k.moments;
        u32 in_last_part = min(k.last_part - min(k.last_part, lane * TRAJECTORY), TRAJECTORY);
        u32 length = job / k.moments < k.whole_parts ? TRAJECTORY : in_last_part;
        float2 start = anywhere();
        point = {start.x, start.y, generator.random(), length | FUSE << FUSE_SHIFT};
    }

    __device__ u32 choose(const uint4* moment) {
        u32 draw = generator.bits();
        u32 column = draw & k.column_mask;
        u32 row = point.age >> ROW_SHIFT & ALIAS_MASK;
        u32 entry = __ldg(reinterpret_cast<const u32*>(moment) + (4 * k.choices_at + row * k.row_length + column));
        return (draw | ALIAS_MASK) < entry ? column : entry & ALIAS_MASK;
    }

    // Moves the point, and gives the weight to plot it with: 0 during the fuse and after a bad step.
    __device__ f32 step(const uint4* moment, u32 chosen) {
        float4 v = make_float4(point.x, point.y, point.color, 0.0f);
        ROUTINE(xform, moment + (k.records_at + chosen * k.record_length), generator, v);
        point = {v.x, v.y, v.z, point.age};
        if (is_bad(v)) {
            float2 fresh = anywhere();
            point = {fresh.x, fresh.y, v.z, point.age + (1 << BAD_SHIFT)};
            bad_points++;
            if ((point.age >> BAD_SHIFT & 7) < BAD_RUN) {
                return 0.0f;
            }
        }
        bool fusing = point.age >> FUSE_SHIFT;
        point.age = (point.age & ~HISTORY_MASK) + ((chosen + 1) << ROW_SHIFT) - (fusing ? 1 << FUSE_SHIFT : 1);
        iterations += !fusing;
        return fusing ? 0.0f : v.w;
    }

    __device__ float4 through_final(const uint4* moment, f32 probability) {
        float4 v = make_float4(point.x, point.y, point.color, 0.0f);
        if (probability > 0.0f && (probability >= 1.0f || generator.random() < probability)) {
            ROUTINE(final_xform, moment + 2, generator, v);
            if (is_bad(v)) {
                float2 fresh = anywhere();
                v = make_float4(fresh.x, fresh.y, v.z, 0.0f);
            }
        }
        return v;
    }
};

// Splits a draw's lowest grain into one for each warp, evenly spaced, and finds the xform of this warp's.
__device__ inline u32 deal(const IterateArguments& k, const uint4* moment, u32 draw, u32 warp) {
    const u32* cumulative = reinterpret_cast<const u32*>(moment + k.choices_at);
    u32 grain = (draw + warp * (GRAINS / WARPS)) % GRAINS;
    u32 low = 0, high = k.xforms - 1;
    while (low < high) {
        u32 middle = (low + high) / 2;
        if (__ldg(cumulative + middle) > grain) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return draw & 0xffff0000 | 0x10000 | low;
}

struct Plotter {
    const IterateArguments& k;
    Histogram histogram;
    u32* bins;
    u32* records;

    __device__ void plot(u32 cell, uint2 color, f32 weight, u32 draw) const {
        constexpr u32 FRACTION_MASK = (1 << FRACTION_BITS) - 1;
        u32 red_green, blue_alpha;
        if (weight == k.whole_weight) {
            u32 dither = (draw & FRACTION_MASK) * 0x10001;
            red_green = (color.x + dither) >> FRACTION_BITS & TWO_CHANNELS;
            blue_alpha = (color.y + dither) >> FRACTION_BITS & TWO_CHANNELS;
            if (k.tiles) {
                u32 bin = atomicAdd(&bins[cell >> k.tile_shift], 1 << CURSOR_SHIFT);
                u32 place = bin >> CURSOR_SHIFT;
                if (place < 4 * (bin & (1 << CURSOR_SHIFT) - 1)) {
                    records[place] = make_record(cell, red_green, blue_alpha);
                    return;
                }
            }
            red_green *= k.gain;
            blue_alpha *= k.gain;
        } else {
            f32 dither = unit(__brev(draw)), scale = weight * k.gain / (1 << FRACTION_BITS);
            auto two = [&](u32 levels) {
                return u32((levels & 0xffff) * scale + dither) | u32((levels >> 16) * scale + dither) << 16;
            };
            red_green = two(color.x);
            blue_alpha = two(color.y);
            volatile u32* hits = reinterpret_cast<u32*>(histogram.cells) + k.hits_at;
            if (k.hits_at && hits[cell] < HITS_FULL) {
                atomicAdd(const_cast<u32*>(hits) + cell, u32(weight * HIT + dither));
            }
        }
        histogram.add(cell, join(red_green, blue_alpha));
    }

    // Moves the block's records to a segment of the log, and empties its bins.
    __device__ void flush(uint4* segment, bool survey) const {
        uint4* fours = reinterpret_cast<uint4*>(records);
        for (u32 i = threadIdx.x; i < k.segment_length / 4; i += blockDim.x) {
            if (segment) {
                __stcs(segment + i, fours[i]);
            }
            fours[i] = make_uint4(EMPTY_RECORD, EMPTY_RECORD, EMPTY_RECORD, EMPTY_RECORD);
        }
        for (u32 tile = threadIdx.x; tile < k.tiles; tile += blockDim.x) {
            u32 empty = __ldg(histogram.ledger + BINS + tile);
            if (survey && bins[tile] != empty) {
                atomicAdd(&histogram.ledger[DEMAND + tile], (bins[tile] - empty) >> CURSOR_SHIFT);
            }
            bins[tile] = empty;
        }
    }
};

__device__ inline void add_count(u32* ledger, u32 index, u32 count) {
    for (u32 distance = 16; distance; distance /= 2) {
        count += __shfl_xor_sync(~0u, count, distance);
    }
    if (threadIdx.x % 32 == 0 && count) {
        atomicAdd(reinterpret_cast<u64*>(ledger + COUNTS) + index, u64(count));
    }
}

extern "C" __global__ __launch_bounds__(1024) void iterate(
    const IterateArguments k, const uint4* numbers, const uint2* palette, const u32* multipliers, uint4* walkers,
    uint4* log, u32* ledger, u64* cells, u32* carries) {
    extern __shared__ Crew crews[];
    Crew& crew = crews[threadIdx.x / CREW];
    const u32 lane = threadIdx.x % CREW;
    u32* records = reinterpret_cast<u32*>(crews + blockDim.x / CREW);
    const Plotter plotter = {k, {ledger, cells, carries}, records + k.segment_length, records};

    uint4* saved = walkers + 2 * (blockIdx.x * blockDim.x + threadIdx.x);
    Walker walker = {k, {saved[1].x, saved[1].y, saved[1].z}, reinterpret_cast<Point&>(saved[0]), saved[1].w};
    if (lane == 0) {
        crew.busy_in_lap = 0;
    }
    plotter.flush(nullptr, false);
    __syncthreads();

    u32 lap = 0;
    bool working = true;
#pragma unroll 1
    for (u32 segment = 1; working && segment <= k.segments; segment++) {
#pragma unroll 1
        while (lap++ < segment * k.laps) {
            // A crew whose trajectories have all ended claims the next job.
            if (__any_sync(~0u, walker.is_live()) && lane % 32 == 0) {
                atomicMax(&crew.busy_in_lap, lap);
            }
            __syncthreads();
            bool idle = crew.busy_in_lap != lap;
            if (idle && lane == 0) {
                crew.job = atomicAdd(&ledger[NEXT_JOB], 1);
            }
            if (__syncthreads_or(idle) && idle && crew.job < k.jobs) {
                walker.begin(crew.job, lane, multipliers);
            }
            if (k.dealt && lane < LAP) {
                crew.draws[lane] = walker.generator.bits();
            }
            working = __syncthreads_or(walker.is_live());
            if (!working) {
                break;
            }

            const uint4* moment = numbers + walker.moment_number * k.moment_length;
            const uint2* levels = palette + walker.moment_number * (k.last_level + 1);
            const float4 linear = __ldg(reinterpret_cast<const float4*>(moment));
            const float4 rest = __ldg(reinterpret_cast<const float4*>(moment) + 1);
            if (k.dealt && lane < LAP * WARPS) {
                crew.deals[lane / WARPS][lane % WARPS] = deal(k, moment, crew.draws[lane / WARPS], lane % WARPS);
            }
            // At each step a thread owns one slot of the pool, so the points change hands without a second copy.
            u32 slot = lane;
#pragma unroll 1
            for (u32 step = 0; step < LAP; step++) {
                u32 chosen;
                if (k.dealt) {
                    crew.pool[slot] = walker.point;
                    __syncthreads();
                    u32 dealt = crew.deals[step][lane / 32];
                    slot = (lane * (dealt >> 16) + (dealt >> 24)) % CREW;
                    walker.point = crew.pool[slot];
                    chosen = dealt & 0xffff;
                } else {
                    chosen = walker.choose(moment);
                }
                f32 weight = walker.is_live() ? walker.step(moment, chosen) : 0.0f;
                if (weight > 0.0f) {
                    float4 v = walker.through_final(moment, rest.z);
                    u32 column = __float2int_rd(linear.x * v.x + (linear.z * v.y + rest.x));
                    u32 row = __float2int_rd(linear.y * v.x + (linear.w * v.y + rest.y));
                    if (column < k.width && row < k.height) {
                        u32 draw = walker.generator.bits();
                        u32 level = min(__float2uint_rz(v.z * k.level_scale + unit(draw) * k.level_spread), k.last_level);
                        walker.plotted++;
                        plotter.plot(row * k.width + column, __ldg(levels + level), weight, draw);
                    }
                }
            }
        }
        lap--;
        if (k.tiles) {
            if (threadIdx.x == 0) {
                crews[0].segment = atomicAdd(&ledger[LOGGED + k.launch], 1);
            }
            __syncthreads();
            plotter.flush(log + u64(crews[0].segment) * (k.segment_length / 4), segment == k.segments);
        }
    }

    reinterpret_cast<Point&>(saved[0]) = walker.point;
    saved[1] = make_uint4(walker.generator.value, walker.generator.carry, walker.generator.multiplier, walker.moment_number);
    add_count(ledger, 0, walker.iterations);
    add_count(ledger, 1, walker.plotted);
    add_count(ledger, 2, walker.bad_points);
}
