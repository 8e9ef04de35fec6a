// One trajectory at a time. shaders/passes/walker.wgsl is its twin.
#pragma once
#include "routine.cuh"

// A point's age, from the low bits up: the steps it has left to plot, its bad steps in a row, and what is left of its
// fuse. So an ordinary point's age is from 1 to TRAJECTORY.
constexpr u32 BAD_SHIFT = 16, FUSE_SHIFT = 24;
constexpr u32 LEFT_MASK = (1 << BAD_SHIFT) - 1, BAD_MASK = (1 << FUSE_SHIFT) - 1 - LEFT_MASK;

struct __align__(16) Point {
    f32 x, y, color;
    u32 age;
};

// What a lap needs of its moment. The integers are places in `numbers`.
struct Moment {
    // The camera.
    float4 turn;
    float2 shift;
    f32 final_probability;
    // The address of the moment's numbers, in device memory or in their copy in shared memory.
    u64 address;
    u32 at, choices;
    const uint2* levels;

    __device__ u64 final_record() const { return address + 2 * sizeof(uint4); }

    __device__ u64 record(const IterateArguments& k, u32 xform) const {
        return address + u64(k.records_at + xform * k.record_length) * sizeof(uint4);
    }
};

struct Walker {
    const IterateArguments& k;
    const uint4* numbers;
    Generator generator;
    Point point;
    Channels channels;
    // The walker's layer and its place in the time of the shutter: see core/engine/src/assignments.rs.
    u32 phase;
    // The alias table of the next choice.
    u32 row;
    // Steps that were no iterations, and those whose point went bad.
    u32 uncounted = 0, bad_points = 0;

    // Takes up the state that the last launch saved.
    __device__ Walker(const IterateArguments& k, const uint4* numbers, const uint4* saved)
        : k(k), numbers(numbers), generator{saved[1].x, saved[1].y, saved[1].z},
          point(reinterpret_cast<const Point&>(saved[0])), channels{}, phase(saved[1].w >> 11),
          row(saved[1].w & ALIAS_MASK) {
        channels.load(reinterpret_cast<const u32*>(saved + 2), 1);
    }

    __device__ void save(uint4* saved) const {
        reinterpret_cast<Point&>(saved[0]) = point;
        saved[1] = make_uint4(generator.value, generator.carry, generator.multiplier, phase << 11 | (SETTING(DEALT) ? 0 : row & ALIAS_MASK));
        channels.store(reinterpret_cast<u32*>(saved + 2), 1);
    }

    __device__ bool is_live() const { return point.age & LEFT_MASK; }

    __device__ float2 anywhere() {
        f32 x = 2.0f * generator.random() - 1.0f;
        return make_float2(x, 2.0f * generator.random() - 1.0f);
    }

    __device__ void begin(u32 assignment, u32 lane, const u32* multipliers) {
        generator.seed(k.key_low, k.key_high, assignment, lane, multipliers);
        const u32 time = assignment / k.layers * k.phase_per_assignment + k.first_phase;
        phase = assignment % k.layers << k.time_bits | time >> (32 - k.time_bits);
        row = 0;
        u32 part = (assignment + k.layers >= k.assignments ? k.last_part : k.part) - (assignment >= k.first_short);
        u32 length = min(part - min(part, lane * k.trajectory), k.trajectory);
        float2 start = anywhere();
        point = {start.x, start.y, generator.random(), length | k.fuse << FUSE_SHIFT};
        channels = {};
    }

    // The moment of the lap that begins.
    __device__ Moment next_moment(const uint2* palette) {
        const u32 time_mask = (1 << k.time_bits) - 1;
        const u32 now = (phase >> k.time_bits) * k.moments + ((phase & time_mask) * k.moments >> k.time_bits);
        const u32 at = now * k.moment_length;
        phase = phase & ~time_mask | (phase + k.phase_per_lap) & time_mask;
        const float4 turn = __ldg(reinterpret_cast<const float4*>(numbers + at));
        const float4 rest = __ldg(reinterpret_cast<const float4*>(numbers + at) + 1);
        const u32 choices = k.choices_at + now * k.choices_length;
        return {turn, {rest.x, rest.y}, rest.z, __cvta_generic_to_global(numbers + at), at, choices, palette + now * k.palette_stride};
    }

    // `tables` is the word at which the moment's alias tables start.
    __device__ u32 choose(u32 tables) {
        return aliased(reinterpret_cast<const u32*>(numbers), tables + row * k.row_length, k.column_mask, generator.bits());
    }

    // Moves the point, and gives the weight to plot it with: 0 during the fuse, after a bad step and after its end.
    __device__ f32 step(u64 record, u32 chosen) {
        float3 v = make_float3(point.x, point.y, point.color);
        f32 weight;
        POINT_ROUTINE(xform, record, tables_in(numbers, k.tables_at), generator, v, channels, weight);
        point = {v.x, v.y, v.z, point.age - 1};
        const u32 last_row = row;
        row = chosen + 1;
        // The sum is a quicker test than `is_good`, and a stricter one.
        if (__builtin_expect(fabsf(v.x) + fabsf(v.y) <= __uint_as_float(BAD_ABOVE) & point.age < TRAJECTORY, true)) {
            return weight;
        }
        point.age++;
        if (is_live() && !is_good(v)) {
            float2 fresh = anywhere();
            point = {fresh.x, fresh.y, v.z, point.age + (1 << BAD_SHIFT)};
            channels = {};
            bad_points = bad_points + 1 | ran_out(v);
            if ((point.age & BAD_MASK) < BAD_RUN << BAD_SHIFT) {
                row = last_row;
                uncounted++;
                return 0.0f;
            }
        }
        const bool fusing = point.age >> FUSE_SHIFT, counted = is_live() && !fusing;
        point.age = (point.age & ~BAD_MASK) - (fusing << FUSE_SHIFT) - counted;
        uncounted += !counted;
        return counted ? weight : 0.0f;
    }

    // The copy of the point that is plotted. If it is hidden, `weight` becomes 0.
    __device__ float3 through_final(u64 record, f32 probability, f32& weight) {
        float3 v = make_float3(point.x, point.y, point.color);
        if (probability >= 1.0f || generator.random() < probability) {
            f32 shown;
            POINT_ROUTINE(final_xform, record, tables_in(numbers, k.tables_at), generator, v, channels, shown);
            weight = __float_as_uint(shown) ? weight : 0.0f;
            if (!is_good(v)) {
                bad_points |= ran_out(v);
                float2 fresh = anywhere();
                v = make_float3(fresh.x, fresh.y, v.z);
            }
        }
        return v;
    }
};
