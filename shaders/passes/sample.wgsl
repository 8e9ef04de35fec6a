// A sample packed for the log. core/engine/src/gpu/layout.rs gives its bits; kernels/cuda/sample.cuh is its twin.
// The host declares WEIGHTED. A pass that uses this has `hits_at` among its arguments `k`.

// An opaque sample leaves the second word at 0.
alias Sample = vec2u;

// Words of the log that one sample takes.
const SAMPLE_WORDS = 1 + WEIGHTED;

// The bits of `a` that `mask` has, and the others of `b`.
fn mix_bits(mask: u32, a: u32, b: u32) -> u32 {
    return (a & mask) | (b & ~mask);
}

// `color` is a level of the palette, and `draw` rounds it at random.
fn opaque_sample(cell: u32, color: vec2u, draw: u32) -> Sample {
    let rounded = color + (draw & 0x07ff07ff);
    let colors = mix_bits(0x07c00000, rounded.y << 11, rounded.x);
    return Sample(mix_bits(0x003f07ff, mix_bits(0x7ff, cell, cell << 5), colors), 0);
}

// `dither` is uniform in [0, 1).
fn weighted_sample(cell: u32, color: vec2u, dither: f32, weight: f32, gain: f32) -> Sample {
    let strength = bitcast<u32>(weight * gain);
    let shift = max(strength >> 23, 128) - 128;
    let scale = bitcast<f32>(strength - (shift << 23)) / f32(1u << FRACTION_BITS);
    let levels = vec4f(vec4u(color & vec2u(0xffff), color >> vec2u(16)));
    let bytes = vec4u(fma(levels, vec4f(scale), vec4f(dither)));
    let hits = min(u32(weight * f32(HIT) + dither), HIT);
    return Sample(
        (cell % (1u << SAMPLE_CELL_BITS)) | (hits << 20) | (shift << 29),
        bytes.x | (bytes.y << 8) | (bytes.z << 16) | (bytes.w << 24),
    );
}

// Unused places of the log hold zeros.
fn is_empty(sample: Sample) -> bool {
    return (sample.x | sample.y) == 0;
}

// The low SAMPLE_CELL_BITS of the cell's number.
fn cell_in_bin(sample: Sample) -> u32 {
    return select(mix_bits(0x7ff, sample.x, sample.x >> 5), sample.x, WEIGHTED != 0) % (1u << SAMPLE_CELL_BITS);
}

// What the sample adds to the two halves of its cell's word.
fn sample_halves(sample: Sample) -> vec2u {
    if WEIGHTED != 0 {
        return (vec2u(sample.y, sample.y >> 8) & vec2u(0x00ff00ff)) << vec2u(sample.x >> 29);
    }
    return vec2u((sample.x >> 10) & 0x003e003e, ((sample.x >> 21) & 0x3e) | (FULL << 16));
}

fn sample_hits(sample: Sample) -> u32 {
    return (sample.x >> 20) & 0x1ff;
}

fn add_directly(cell: u32, sample: Sample) {
    if WEIGHTED != 0 && k.hits_at != 0 {
        add_hits(k.hits_at + cell, sample_hits(sample));
    }
    add_to_cell(cell, sample_halves(sample));
}
