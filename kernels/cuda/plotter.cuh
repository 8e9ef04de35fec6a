// Takes samples to the histogram, directly or through the log. shaders/passes/plotter.wgsl is its twin.
#pragma once
#include "sample.cuh"

// Marks an unused place among the spilled samples.
constexpr u32 NO_CELL = ~0u;

struct Plotter {
    const IterateArguments& k;
    Histogram histogram;
    // The number of spilled samples, which are those that found their bin full, and then each bin's word.
    u32* spills;
    u32* bins;
    // The samples in their bins, and after them the spilled ones.
    u32* samples;
    u32* spilled_cells;

    __device__ Plotter(const IterateArguments& k, Histogram histogram, u32* shared)
        : k(k), histogram(histogram), spills(shared), bins(shared + 4), samples(bins + (k.bins + 3) / 4 * 4),
          spilled_cells(samples + 4 * k.segment_groups + k.spills * sample_words()) {}

    // The shared memory that follows the plotter's.
    __device__ uint4* end() const { return reinterpret_cast<uint4*>(spilled_cells + k.spills); }

    __device__ u32 first_spilled() const { return 4 * k.segment_groups >> SETTING(WEIGHTED); }

    // Gives the bin's word, with the place that the sample may take. In direct accumulation all bins stay full.
    __device__ u32 claim_place(u32 cell) const { return atomicAdd(&bins[cell >> k.bin_shift], k.deferring); }

    __device__ void plot(u32 cell, u32 bin, Sample sample) const {
        if (__builtin_expect((bin & CURSOR_MASK) < bin >> 16 & !sample.is_empty(), true)) {
            return sample.store(samples, bin & CURSOR_MASK);
        }
        // A direct addition here would make the whole crew wait for device memory.
        if (const u32 spill = k.deferring ? atomicAdd(spills, 1) : ~0u; spill < k.spills) {
            spilled_cells[spill] = cell;
            return sample.store(samples, first_spilled() + spill);
        }
        sample.add_to(histogram, cell, k.hits_at);
    }

    __device__ void prepare() const {
#pragma unroll 1
        for (u32 i = threadIdx.x; i < k.segment_groups; i += SETTING(THREADS)) {
            reinterpret_cast<uint4*>(samples)[i] = uint4();
        }
        if (threadIdx.x < k.spills) {
            spilled_cells[threadIdx.x] = NO_CELL;
        }
        empty_bins(false);
    }

    // Moves the block's samples to a segment of the log, and adds the spilled ones directly.
    __device__ void flush(uint4* segment, bool survey) const {
        const u32 cell = threadIdx.x < k.spills ? spilled_cells[threadIdx.x] : NO_CELL;
        u64 added = 0, old = 0;
        if (cell != NO_CELL) {
            const Sample sample = Sample::load(samples, first_spilled() + threadIdx.x);
            spilled_cells[threadIdx.x] = NO_CELL;
            if (SETTING(WEIGHTED) && k.hits_at) {
                histogram.add_hits(k.hits_at + cell, sample.hits());
            }
            added = join(sample.halves().x, sample.halves().y);
            old = atomicAdd(&histogram.cells[cell], added);
        }
        uint4* groups = reinterpret_cast<uint4*>(samples);
#pragma unroll 2
        for (u32 i = threadIdx.x; i < k.segment_groups; i += SETTING(THREADS)) {
            __stcs(segment + i, groups[i]);
            groups[i] = uint4();
        }
        empty_bins(survey);
        // The addition's result is needed only now, so the copying hides the wait for it.
        histogram.count_carries(cell, overflows(old, added));
    }

    // With `survey`, tells the host how many samples each bin was offered.
    __device__ void empty_bins(bool survey) const {
#pragma unroll 1
        for (u32 bin = threadIdx.x; bin < k.bins; bin += SETTING(THREADS)) {
            const u32 empty = k.deferring ? __ldg(histogram.counters + BINS + bin) : 0;
            if (survey && bins[bin] != empty) {
                atomicAdd(&histogram.counters[DEMAND + bin], bins[bin] - empty);
            }
            bins[bin] = empty;
        }
        if (threadIdx.x == 0) {
            *spills = 0;
        }
    }
};
