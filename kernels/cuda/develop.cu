// From the histogram to the exposure, one band at a time. core/engine/src/exposure.rs explains the steps.
#include "histogram.cuh"

struct __align__(16) Disc {
    f32 gain, falloff;
    u32 limit, reach;
};

__device__ inline float4 add_scaled(float4 sum, f32 scale, float4 v) {
    return make_float4(sum.x + scale * v.x, sum.y + scale * v.y, sum.z + scale * v.z, sum.w + scale * v.w);
}

__device__ inline u32 column() {
    return blockIdx.x * DEVELOP_THREADS + threadIdx.x;
}

// Runs of 32 cells in a row of the band.
__device__ inline u32 runs_per_row(const DevelopArguments& k) {
    return (k.width + DEVELOP_THREADS - 1) / DEVELOP_THREADS * (DEVELOP_THREADS / 32);
}

__device__ inline u32 choose_disc(const DevelopArguments& k, const Histogram& histogram, u32 x, u32 y) {
    const u32* hits = reinterpret_cast<const u32*>(histogram.cells) + k.hits_at;
    const u32 half = k.supersample / 2;
    f32 count = 0.0f;
    for (u32 row = y - half; row <= y + half; row++) {
        for (u32 cell = row * k.width + x - half; cell <= row * k.width + x + half; cell++) {
            count += k.hits_at ? min(hits[cell], HITS_FULL) : histogram.totals(cell).w;
        }
    }
    count *= k.count_scale;
    // As in `Exposure::disc`.
    const f32 past = __powf(count - EXACT_COUNTS, k.curve) * 1.00001f;
    const f32 number = count <= EXACT_COUNTS ? ceilf(count) - 1.0f : EXACT_COUNTS + past;
    return min(__float2uint_rz(number), k.discs - 1);
}

__device__ inline f32 luminance(float4 color) {
    return 0.299f * color.x + 0.588f * color.y + 0.113f * color.z;
}

// What one channel at a level adds to all three.
__device__ inline float4 mixer_share(const float4* mixer, u32 from, f32 level) {
    const u32 below = min(u32(level), MIXER_LEVELS - 2);
    const float4* pair = mixer + from * MIXER_LEVELS + below;
    return add_scaled(add_scaled(float4(), 1.0f - (level - below), pair[0]), level - below, pair[1]);
}

// As `MixerTable::apply`.
__device__ inline float4 mixed(const DevelopArguments& k, const float4* mixer, float4 totals) {
    const float4 levels = add_scaled(float4(), k.mixer_white / totals.w, totals);
    float4 sum = mixer_share(mixer, 0, levels.x);
    sum = add_scaled(add_scaled(sum, 1.0f, mixer_share(mixer, 1, levels.y)), 1.0f, mixer_share(mixer, 2, levels.z));
    if (k.mixer == 2) {
        const f32 level = fmaxf(luminance(levels), 1e-3f);
        sum = add_scaled(float4(), mixer_share(mixer, 0, level).x / level, levels);
    }
    sum = add_scaled(float4(), totals.w / k.mixer_white, sum);
    return make_float4(sum.x, sum.y, sum.z, totals.w);
}

// Log density. With estimation, also each cell's disc, and for each run which cells have light and how far it reaches.
extern "C" __global__ void light(
    const DevelopArguments k, u32* counters, u64* cells, u32* carries, const Disc* discs, float4* lights, uint2* shapes,
    uint2* runs, const float4* mixer) {
    const Histogram histogram = {counters, cells, carries};
    const u32 x = column(), y = k.first_source + blockIdx.y;
    const u32 margin = k.discs ? k.supersample - 1 : 0;
    const bool inside = x >= margin && x + margin < k.width && y >= margin && y + margin < k.height;
    float4 totals = inside ? histogram.totals(y * k.width + x) : float4();
    totals = make_float4(k.color_range * totals.x, k.color_range * totals.y, k.color_range * totals.z, totals.w);
    const bool lit = totals.w > 0.0f;
    if (lit && k.mixer) {
        totals = mixed(k, mixer, totals);
    }
    const f32 glow = k.glow / (1.0f + totals.w * k.samples_per_alpha);
    f32 scale = lit ? (log1pf(totals.w * k.density) + glow) / totals.w : 0.0f;
    if (k.discs) {
        const Disc disc = lit ? discs[choose_disc(k, histogram, x, y)] : Disc();
        scale *= disc.gain;
        if (lit) {
            shapes[blockIdx.y * k.width + x] = make_uint2(__float_as_uint(disc.falloff), disc.limit << 8 | disc.reach);
        }
        uint2 run = make_uint2(__ballot_sync(~0u, lit), disc.reach);
        for (u32 distance = 16; distance; distance /= 2) {
            run.y = max(run.y, __shfl_xor_sync(~0u, run.y, distance));
        }
        if (x % 32 == 0) {
            runs[blockIdx.y * runs_per_row(k) + x / 32] = run;
        }
    }
    if (x < k.width) {
        lights[blockIdx.y * k.width + x] = add_scaled(float4(), scale, totals);
    }
}

// Density estimation as a gather: each cell visits the lit cells of the runs that can reach it.
extern "C" __global__ void spread(
    const DevelopArguments k, const float4* __restrict__ lights, const uint2* __restrict__ shapes,
    const uint2* __restrict__ runs, float4* spread_lights) {
    const int x = column(), band_row = k.first_spread_row + blockIdx.y;
    const int y = k.first_row + band_row - k.first_source, widest = k.reach;
    if (x >= k.width) {
        return;
    }
    // All threads of a warp visit the same runs.
    const int first_run = max((x & ~31) - widest, 0) / 32, last_run = min((x | 31) + widest, int(k.width) - 1) / 32;
    float4 sum = {};
    for (int row = max(y - widest, 0); row <= min(y + widest, int(k.sources) - 1); row++) {
        const int down = abs(row - y);
        for (int index = first_run; index <= last_run; index++) {
            const uint2 run = runs[row * runs_per_row(k) + index];
            const int from = x - int(run.y) - 32 * index, to = x + int(run.y) - 32 * index;
            if (run.y < down || from > 31 || to < 0) {
                continue;
            }
            for (u32 lit = run.x & ~0u << max(from, 0) & ~0u >> max(31 - to, 0); lit;) {
                const int bit = 31 - __clz(lit);
                lit ^= 1u << bit;
                const u32 source = row * k.width + 32 * index + bit;
                const uint2 shape = shapes[source];
                const u32 across = abs(32 * index + bit - x), square = across * across + down * down;
                if (square <= shape.y >> 8 && max(across, down) <= (shape.y & 255)) {
                    sum = add_scaled(sum, exp2f(__uint_as_float(shape.x) * square), lights[source]);
                }
            }
        }
    }
    spread_lights[band_row * k.width + x] = sum;
}

__device__ inline float4 filter(const DevelopArguments& k, const f32* taps, const float4* first, u32 stride) {
    float4 sum = {};
    for (u32 tap = 0; tap < k.taps; tap++) {
        sum = add_scaled(sum, taps[tap], first[tap * stride]);
    }
    return sum;
}

extern "C" __global__ void filter_rows(const DevelopArguments k, const f32* taps, const float4* lights, float4* narrow) {
    if (column() < k.pixel_width) {
        const float4* first = lights + (blockIdx.y * k.width + k.first_tap + column() * k.stride);
        narrow[blockIdx.y * k.pixel_width + column()] = filter(k, taps, first, 1);
    }
}

extern "C" __global__ void filter_columns(
    const DevelopArguments k, const f32* taps, const float4* narrow, float4* exposure) {
    if (column() < k.pixel_width) {
        const float4* first = narrow + (blockIdx.y * k.stride * k.pixel_width + column());
        float4& pixel = exposure[(k.first_pixel_row + blockIdx.y) * k.pixel_width + column()];
        const float4 kept = k.keep > 0.0f ? add_scaled(float4(), k.keep, pixel) : float4();
        pixel = add_scaled(kept, k.share, filter(k, taps, first, k.pixel_width));
    }
}

// The luminance times the density, before the logarithm.
__device__ inline f32 unlogged(float4 light) {
    return light.w > 0.0f ? luminance(light) / light.w * expm1f(light.w) : 0.0f;
}

// As `Adaptive::choose`.
__device__ inline u32 choose_set(const DevelopArguments& k, const float4* probe) {
    auto at = [&](int right, int down) { return unlogged(probe[down * int(k.width) + right]); };
    const f32 across = 3.0f * (at(-1, -1) + at(-1, 1) - at(1, 1)) + 10.0f * at(-1, 0) - 13.0f * at(1, -1);
    const f32 down = 3.0f * (at(-1, -1) + at(1, -1) - at(-1, 1) - at(1, 1)) + 10.0f * (at(0, -1) - at(0, 1));
    return probe->w == 0.0f ? 0 : probe->w < k.faint ? 1 : 2 + (hypotf(across, down) >= k.edge);
}

// core/engine/src/square_filter.rs explains the taps.
extern "C" __global__ void filter_square(
    const DevelopArguments k, const float2* taps, const float4* lights, float4* exposure) {
    if (column() >= k.pixel_width) {
        return;
    }
    const float4* first = lights + (blockIdx.y * k.stride * k.width + k.first_tap + column() * k.stride);
    taps += k.probe ? choose_set(k, first + k.probe * (k.width + 1)) * k.taps * k.taps : 0;
    float4 sum = {};
    for (u32 row = 0; row < k.taps; row++) {
        for (u32 tap = 0; tap < k.taps; tap++) {
            const float2 weights = taps[row * k.taps + tap];
            const float4 light = first[row * k.width + tap];
            const f32 density = sum.w + weights.y * light.w;
            sum = add_scaled(sum, weights.x, light);
            sum.w = density;
        }
    }
    float4& pixel = exposure[(k.first_pixel_row + blockIdx.y) * k.pixel_width + column()];
    pixel = add_scaled(k.keep > 0.0f ? add_scaled(float4(), k.keep, pixel) : float4(), k.share, sum);
}
