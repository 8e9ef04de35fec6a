// A sample packed for the log. core/engine/src/gpu/layout.rs gives its bits; shaders/passes/sample.wgsl is its twin.
#pragma once
#include "generator.cuh"
#include "histogram.cuh"
#include "setting.cuh"

// The bits of `a` that `mask` has, and the others of `b`.
__device__ inline u32 mix_bits(u32 mask, u32 a, u32 b) {
    u32 mixed;
    asm("lop3.b32 %0, %1, %2, %3, 0xe2;" : "=r"(mixed) : "r"(a), "r"(mask), "r"(b));
    return mixed;
}

// Words of the log that one sample takes.
__device__ inline u32 sample_words() {
    return 1 + SETTING(WEIGHTED);
}

// The level for a colour: the palette's, or the white of the palette's one level times the colour's own three bytes.
template <typename Arguments>
__device__ inline uint2 level_of(const Arguments& k, const uint2* levels, f32 color, u32 dither) {
    if (SETTING(RGB)) {
        const u32 bytes = color, white = __ldg(levels).y >> 16;
        auto scaled = [&](u32 shift) { return (bytes >> shift & 255) * white / 255; };
        return make_uint2(scaled(0) | scaled(8) << 16, scaled(16) | white << 16);
    }
    const f32 level = color * k.level_scale + (one_to_two(dither) * k.level_spread - k.level_spread);
    return __ldg(levels + min(__float2uint_rz(level), k.last_level));
}

struct Sample {
    // An opaque sample leaves `second` at 0.
    u32 first, second;

    // `color` is a level of the palette, and `draw` rounds it at random.
    __device__ static Sample opaque(u32 cell, uint2 color, u32 draw) {
        const u32 dither = draw & 0x07ff07ff, red_green = color.x + dither, blue = color.y + dither;
        return {mix_bits(0x003f07ff, mix_bits(0x7ff, cell, cell << 5), mix_bits(0x07c00000, blue << 11, red_green)), 0};
    }

    __device__ static Sample weighted(u32 cell, uint2 color, u32 draw, f32 weight, f32 gain) {
        const f32 dither = unit(__brev(draw)), strength = weight * gain;
        const u32 shift = max(__float_as_uint(strength) >> 23, 128u) - 128;
        const f32 scale = __uint_as_float(__float_as_uint(strength) - (shift << 23)) / (1 << FRACTION_BITS);
        auto two = [&](u32 levels) {
            return u32((levels & 0xffff) * scale + dither) | u32((levels >> 16) * scale + dither) << 16;
        };
        const u32 hits = min(u32(weight * HIT + dither), HIT);
        return {cell % (1 << SAMPLE_CELL_BITS) | hits << 20 | shift << 29, two(color.x) | two(color.y) << 8};
    }

    // Sample `index` of the four, or two, that a group of four words holds.
    __device__ static Sample of_group(uint4 group, u32 index) {
        const u32 words[4] = {group.x, group.y, group.z, group.w};
        return SETTING(WEIGHTED) ? Sample{words[2 * index % 4], words[(2 * index + 1) % 4]} : Sample{words[index], 0};
    }

    __device__ static Sample load(const u32* words, u32 index) {
        if (SETTING(WEIGHTED)) {
            const uint2 both = reinterpret_cast<const uint2*>(words)[index];
            return {both.x, both.y};
        }
        return {words[index], 0};
    }

    __device__ void store(u32* words, u32 index) const {
        if (SETTING(WEIGHTED)) {
            reinterpret_cast<uint2*>(words)[index] = make_uint2(first, second);
        } else {
            words[index] = first;
        }
    }

    // Unused places of the log hold zeros.
    __device__ bool is_empty() const { return !(first | second); }

    // The low SAMPLE_CELL_BITS of the cell's number, with other bits above them.
    __device__ u32 cell_bits() const { return SETTING(WEIGHTED) ? first : mix_bits(0x7ff, first, first >> 5); }

    // What the sample adds to the two halves of its cell's word.
    __device__ uint2 halves() const {
        if (SETTING(WEIGHTED)) {
            return make_uint2((second & 0x00ff00ff) << (first >> 29), (second >> 8 & 0x00ff00ff) << (first >> 29));
        }
        return make_uint2(first >> 10 & 0x003e003e, mix_bits(0x3e, first >> 21, FULL << 16));
    }

    __device__ u32 hits() const { return first >> 20 & 0x1ff; }

    // Direct accumulation. `hits_at` is 0 unless hits are counted apart.
    __device__ void add_to(const Histogram& histogram, u32 cell, u32 hits_at) const {
        if (SETTING(WEIGHTED) && hits_at) {
            histogram.add_hits(hits_at + cell, hits());
        }
        histogram.add(cell, join(halves().x, halves().y));
    }
};
