// Takes samples to the histogram, directly or through the log. kernels/cuda/plotter.cuh is its twin.

// Also where the counts are summed at the end.
var<workgroup> shared_bins: array<atomic<u32>, max(TILES, 3)>;
var<workgroup> shared_records: array<u32, max(RECORDS, 4)>;

fn plot(cell: u32, color: vec2u, weight: f32, draw: u32) {
    var word: vec2u;
    if weight == k.whole_weight {
        word = color + (draw & ((1u << FRACTION_BITS) - 1)) * 0x10001;
        if TILES > 0 {
            let bin = atomicAdd(&shared_bins[cell >> k.tile_shift], 1);
            if (bin & CURSOR_MASK) < (bin >> 16) {
                shared_records[bin & CURSOR_MASK] = make_record(cell, word);
                return;
            }
        }
        word = ((word >> vec2u(FRACTION_BITS)) & vec2u(TWO_CHANNELS)) * k.gain;
    } else {
        let dither = unit(reverseBits(draw));
        let scale = weight * f32(k.gain) / f32(1u << FRACTION_BITS);
        let channels = vec4u(vec4f(vec4u(color & vec2u(0xffff), color >> vec2u(16))) * scale + dither);
        word = channels.xy | (channels.zw << vec2u(16));
        if k.hits_at != 0 {
            add_hits(k.hits_at + cell, u32(weight * f32(HIT) + dither));
        }
    }
    add_to_cell(cell, word);
}

// Moves the block's records to a segment of the log, if `keep`, and empties its bins.
fn flush(thread: u32, keep: bool, segment: u32, survey: bool) {
    for (var i = thread; i < k.segment_length; i += THREADS) {
        if keep {
            record_log[segment * k.segment_length + i] = shared_records[i];
        }
        shared_records[i] = EMPTY_RECORD;
    }
    for (var tile = thread; tile < k.tiles; tile += THREADS) {
        let empty = atomicLoad(&counters[BINS + tile]);
        let offered = atomicExchange(&shared_bins[tile], empty) - empty;
        if survey && offered != 0 {
            atomicAdd(&counters[DEMAND + tile], offered);
        }
    }
}
