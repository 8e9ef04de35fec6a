// Takes samples to the histogram, directly or through the log. kernels/cuda/plotter.cuh is its twin.
// The host declares BIN_ROOM, SAMPLE_ROOM and SPILLS. In direct accumulation there is no room for samples.

// Marks an unused place among the spilled samples.
const NO_CELL = 0xffffffffu;

var<workgroup> shared_bins: array<atomic<u32>, BIN_ROOM>;
// The samples in their bins, and after them the spilled ones: those that found their bin full.
var<workgroup> shared_samples: array<u32, max((SAMPLE_ROOM + SPILLS) * SAMPLE_WORDS, 4)>;
var<workgroup> shared_spilled_cells: array<u32, max(SPILLS, 1)>;
var<workgroup> shared_spills: atomic<u32>;

fn keep_sample(index: u32, sample: Sample) {
    shared_samples[SAMPLE_WORDS * index] = sample.x;
    if WEIGHTED != 0 {
        shared_samples[2 * index + 1] = sample.y;
    }
}

fn plot(cell: u32, color: vec2u, weight: f32, draw: u32) {
    var bin = 0u;
    if SAMPLE_ROOM > 0 {
        bin = atomicAdd(&shared_bins[cell >> k.bin_shift], 1);
    }
    var sample = opaque_sample(cell, color, draw);
    if WEIGHTED != 0 {
        sample = weighted_sample(cell, color, unit(reverseBits(draw)), weight, k.gain);
    }
    if SAMPLE_ROOM > 0 {
        if ((bin & CURSOR_MASK) < (bin >> 16)) & !is_empty(sample) {
            keep_sample(bin & CURSOR_MASK, sample);
            return;
        }
        // A direct addition here would make the whole block wait for device memory.
        let spill = atomicAdd(&shared_spills, 1);
        if spill < SPILLS {
            shared_spilled_cells[spill] = cell;
            keep_sample(SAMPLE_ROOM + spill, sample);
            return;
        }
    }
    add_directly(cell, sample);
}

fn prepare_bins(thread: u32) {
    for (var word = thread; word < 4 * k.segment_groups; word += THREADS) {
        shared_samples[word] = 0;
    }
    if thread < SPILLS {
        shared_spilled_cells[thread] = NO_CELL;
    }
    if thread == 0 {
        atomicStore(&shared_spills, 0);
    }
    for (var bin = thread; bin < k.bins; bin += THREADS) {
        atomicStore(&shared_bins[bin], atomicLoad(&counters[BINS + bin]));
    }
}

// Moves the block's samples to a segment of the log, and adds the spilled ones directly. With `survey`, it tells the
// host how many samples each bin was offered.
fn flush(thread: u32, segment: u32, survey: bool) {
    var cell = NO_CELL;
    var added = vec2u();
    if thread < SPILLS {
        cell = shared_spilled_cells[thread];
        shared_spilled_cells[thread] = NO_CELL;
    }
    if cell != NO_CELL {
        let at = SAMPLE_WORDS * (SAMPLE_ROOM + thread);
        let sample = Sample(shared_samples[at], WEIGHTED * shared_samples[at + WEIGHTED]);
        if WEIGHTED != 0 && k.hits_at != 0 {
            add_hits(k.hits_at + cell, sample_hits(sample));
        }
        added = sample_halves(sample);
    }
    let old = start_adding(cell, added);

    for (var word = thread; word < 4 * k.segment_groups; word += THREADS) {
        sample_log[4 * segment * k.segment_groups + word] = shared_samples[word];
        shared_samples[word] = 0;
    }
    for (var bin = thread; bin < k.bins; bin += THREADS) {
        // A bin starts where the one before it ends, and resetting a bin leaves its end as it is.
        let start = select(bin_end(max(bin, 1) - 1), 0, bin == 0);
        let empty = (bin_end(bin) << 16) | start;
        let offered = atomicExchange(&shared_bins[bin], empty) - empty;
        if survey && offered != 0 {
            atomicAdd(&counters[DEMAND + bin], offered);
        }
    }
    if thread == 0 {
        atomicStore(&shared_spills, 0);
    }
    // The addition's result is needed only now, so the copying hides the wait for it.
    finish_adding(cell, added, old);
}

fn bin_end(bin: u32) -> u32 {
    return (atomicLoad(&shared_bins[bin]) & ~CURSOR_MASK) >> 16;
}
