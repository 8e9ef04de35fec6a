// Takes samples to the histogram, directly or through the log. shaders/passes/plotter.wgsl is its twin.
#pragma once
#include "generator.cuh"
#include "histogram.cuh"

struct Plotter {
    const IterateArguments& k;
    Histogram histogram;
    u32* bins;
    u32* records;

    __device__ void plot(u32 cell, uint2 color, f32 weight, u32 draw) const {
        u32 red_green, blue_alpha;
        if (__builtin_expect(weight == k.whole_weight, true)) {
            const u32 dither = (draw & (1 << FRACTION_BITS) - 1) * 0x10001;
            red_green = color.x + dither;
            blue_alpha = color.y + dither;
            const u32 bin = k.tiles ? atomicAdd(&bins[cell >> k.tile_shift], 1) : 0;
            if (__builtin_expect((bin & CURSOR_MASK) < bin >> 16, true)) {
                records[bin & CURSOR_MASK] = make_record(cell, red_green, blue_alpha);
                return;
            }
            red_green = (red_green >> FRACTION_BITS & TWO_CHANNELS) * k.gain;
            blue_alpha = (blue_alpha >> FRACTION_BITS & TWO_CHANNELS) * k.gain;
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
            u32 empty = __ldg(histogram.counters + BINS + tile);
            if (survey && bins[tile] != empty) {
                atomicAdd(&histogram.counters[DEMAND + tile], bins[tile] - empty);
            }
            bins[tile] = empty;
        }
    }
};
