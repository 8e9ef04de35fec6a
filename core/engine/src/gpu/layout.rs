//! What host and kernels must agree on. The declarations in CUDA and in WGSL are generated from here.
//!
//! A sample in the log has the low 17 bits of its cell's number; its bin tells the rest. From the lowest bit up:
//!
//! - An *opaque* sample is one word: 11 bits of the cell, 5 of red, the other 6 of the cell, 5 of blue and 5 of green.
//!   Red and green thus stay where a level of the palette has them. A channel counts double, and alpha is `FULL`.
//! - A *weighted* sample is two words. The first has 20 bits for the cell, 9 for the hits and 3 for a shift. The second
//!   has a byte each of red, blue, green and alpha, which are all shifted left by that much.
//!
//! Direct accumulation packs samples in the same way, so that both methods give the same sums.

use std::fmt::Write;
use std::ops::Range;

use crate::constants::{ALIAS_MASK, BAD_ABOVE, BAD_RUN, CREW, GRAINS, LAP, TRAJECTORY};
use crate::exposure::{EXACT_COUNTS, MIXER_LEVELS};
use crate::generator::MULTIPLIERS;
use crate::grid::MAX_CELLS;
use crate::histogram::{HIT, HITS_FULL};
use crate::quantization::{FRACTION_BITS, FULL};
use crate::steer::{HALVES_SIDE, MAX_DEPTH, MISSES_PER_STEP, POOL_STEPS, XAOS_TRIES};

/// The shared memory that a crew needs beside its points: four words for each warp and step, and a few more.
pub const DEALING_BYTES: u32 = 16 * (LAP * CREW / 32 + 2);
/// Threads in a block of the kernels that develop.
pub const DEVELOP_THREADS: u32 = 256;
pub const MAX_CHANNELS: u32 = flamewright_compiler::MAX_CHANNELS as u32;
pub const OUT_OF_ROUNDS_X: u32 = flamewright_compiler::OUT_OF_ROUNDS[0].to_bits();
pub const OUT_OF_ROUNDS_Y: u32 = flamewright_compiler::OUT_OF_ROUNDS[1].to_bits();
/// The multiplier of the generator that each pixel has for the background's xforms, and each step of steering.
pub const PIXEL_MULTIPLIER: u32 = 4_294_967_118;
pub const SAMPLE_CELL_BITS: u32 = 17;
/// So many bins of the largest size cover the largest histogram.
pub const MAX_BINS: u32 = (MAX_CELLS >> SAMPLE_CELL_BITS) as u32;
/// The smallest tile has 1024 cells: that of a translucent flame in 16 KiB, the least shared memory that wgpu allows.
pub const MAX_TILES_PER_BIN: u32 = (1 << SAMPLE_CELL_BITS) / 1024;
/// The groups of four words that a thread holds while it splits them.
pub const MAX_CHUNK_GROUPS: u32 = 4;
/// Splitting has so many counts beyond those of its tiles, for threads whose sample is empty.
pub const SPARE_COUNTS: u32 = 32;
/// The shared memory that splitting needs beside its chunk: four words a tile, those counts, and the totals.
pub const SPLIT_BYTES: u32 = 16 * (MAX_TILES_PER_BIN + 1) + 4 * SPARE_COUNTS;
/// A tile's hits go to the histogram in steps of so many, which keeps its count from wrapping past `HITS_FULL`.
pub const HITS_STEP: u32 = 1 << 16;
/// The most launches of the iteration kernel in one batch.
pub const MAX_LAUNCHES: u32 = 247;
/// A walker adds this at each step to the bits that round its samples. Those need only be uniform and independent of
/// the point, so one draw from its generator serves a lap. The step is 2³² over the golden ratio.
pub const DITHER_STEP: u32 = 0x9e37_79b9;
/// A bin's word is its end times 2¹⁶ plus its cursor. The end is a multiple of 4, which leaves the cursor room to run on.
pub const CURSOR_MASK: u32 = (1 << 18) - 1;

// The counters are a buffer of u32s; these are places in it.
/// Iterations, plotted samples and bad points, each as a low and a high word.
pub const COUNTS: u32 = 0;
pub const NEXT_ASSIGNMENT: u32 = 6;
/// Not 0 once a step has ended at the point whose bits are `OUT_OF_ROUNDS_X` and `OUT_OF_ROUNDS_Y`.
pub const OUT_OF_ROUNDS: u32 = 7;
pub const WRAP_COUNT: u32 = 8;
/// The segments that each launch of the batch has logged.
pub const LOGGED: u32 = 9;
/// How many samples each bin was offered in some of the batch's segments.
pub const DEMAND: u32 = LOGGED + MAX_LAUNCHES;
/// Each bin's word at the start of a segment.
pub const BINS: u32 = DEMAND + MAX_BINS;
/// The index of a carry counter for each time that it wrapped, which takes 2⁴⁸ units: 2¹⁶ places cover 2⁶⁴.
pub const WRAPS: u32 = BINS + MAX_BINS;
pub const COUNTER_WORDS: u32 = WRAPS + (1 << 16);

// The first rows of steering's paths.
/// The steps that a path holds, and the step of the pool that came before them.
pub const PATH_DEPTH: u32 = 0;
pub const PATH_SOURCE: u32 = 1;
/// Four rows: the column, row, colour and weight of its sample.
pub const PATH_LANDING: u32 = 2;
pub const PATH_DISTANCE: u32 = 6;
pub const PATH_HEADER: u32 = 7;

/// The bytes from one word of a buffer up to another.
pub(super) fn bytes_between(first: u32, end: u32) -> Range<u64> {
    4 * u64::from(first)..4 * u64::from(end)
}

macro_rules! constants {
    ($($name:ident)*) => { &[$((stringify!($name), $name)),*] };
}

const CONSTANTS: &[(&str, u32)] = constants! {
    ALIAS_MASK BAD_ABOVE BAD_RUN BINS COUNTS CREW CURSOR_MASK DEALING_BYTES DEMAND DEVELOP_THREADS DITHER_STEP
    EXACT_COUNTS FRACTION_BITS FULL GRAINS HIT HITS_FULL HITS_STEP LAP LOGGED MAX_CHANNELS MAX_CHUNK_GROUPS MAX_TILES_PER_BIN
    MIXER_LEVELS MULTIPLIERS NEXT_ASSIGNMENT OUT_OF_ROUNDS OUT_OF_ROUNDS_X OUT_OF_ROUNDS_Y
    PIXEL_MULTIPLIER SAMPLE_CELL_BITS SPARE_COUNTS SPLIT_BYTES TRAJECTORY WRAP_COUNT WRAPS
    HALVES_SIDE MAX_DEPTH MISSES_PER_STEP PATH_DEPTH PATH_DISTANCE PATH_HEADER PATH_LANDING PATH_SOURCE POOL_STEPS XAOS_TRIES
};

/// Declares the structs that launches pass. Their fields are all four bytes, so no language pads them.
macro_rules! arguments {
    ($($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $type:ident,)* })*) => {
        $(
            $(#[$doc])*
            #[repr(C)]
            #[derive(Debug, Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
            pub struct $name { $($(#[$field_doc])* pub $field: $type,)* }
        )*
        const STRUCTS: &[(&str, &[(&str, &str)])] =
            &[$((stringify!($name), &[$((stringify!($field), stringify!($type))),*])),*];
    };
}

arguments! {
    /// Places in `numbers` count groups of four words, from the start of a moment.
    IterateArguments {
        key_low: u32,
        key_high: u32,
        /// The fields from here to `moments` are those of `Assignments`.
        assignments: u32,
        layers: u32,
        part: u32,
        last_part: u32,
        first_short: u32,
        time_bits: u32,
        trajectory: u32,
        first_phase: u32,
        phase_per_assignment: u32,
        phase_per_lap: u32,
        moments: u32,
        moment_length: u32,
        records_at: u32,
        record_length: u32,
        /// The word of `numbers` at which the choices start, and those from one moment's to the next's, which may be 0.
        choices_at: u32,
        choices_length: u32,
        /// The word of `numbers` at which the routines' tables start.
        tables_at: u32,
        xforms: u32,
        column_mask: u32,
        /// Words from one alias table to the next: 0 without xaos.
        row_length: u32,
        fuse: u32,
        width: u32,
        height: u32,
        /// Levels from one moment's row of the palette to the next's, which may be 0.
        palette_stride: u32,
        last_level: u32,
        level_scale: f32,
        level_spread: f32,
        gain: f32,
        /// The word of `cells` at which hits are counted, or 0.
        hits_at: u32,
        /// The launch's blocks take up the walkers of those saved from this one on, going round at `saved_blocks`.
        first_saved_block: u32,
        saved_blocks: u32,
        /// Each block does so many segments of so many runs of so many steps. `run_steps` divides a lap.
        segments: u32,
        runs: u32,
        run_steps: u32,
        /// 1 for deferred accumulation, and 0 for direct.
        deferring: u32,
        /// The number of bins, and the shift from a cell's number to its bin's.
        bins: u32,
        bin_shift: u32,
        /// The room for samples that find their bin full.
        spills: u32,
        /// The length of a segment of the log, in groups of four words.
        segment_groups: u32,
        /// The launch's number in its batch.
        launch: u32,
    }

    /// The arguments of the kernels that read the log. A field named as in `IterateArguments` means the same.
    GatherArguments {
        first_task: u32,
        segment_groups: u32,
        launch: u32,
        hits_at: u32,
        /// The number of queues. Their table has a cursor for each, then each one's start, and then the last one's end.
        tiles: u32,
    }

    /// One band of the picture. Rows are those of the histogram, unless they are called pixel rows.
    DevelopArguments {
        width: u32,
        height: u32,
        supersample: u32,
        hits_at: u32,
        density: f32,
        /// The fields from here to `color_range` are those of `Exposure`.
        glow: f32,
        samples_per_alpha: f32,
        color_range: f32,
        /// 0 without a mixer, 1 for one that goes by channel, and 2 by luminance; and its level of white.
        mixer: u32,
        mixer_white: f32,
        /// The fields of `Adaptive`. The probe is 0 unless the filter is adaptive.
        probe: u32,
        faint: f32,
        edge: f32,
        count_scale: f32,
        curve: f32,
        discs: u32,
        reach: u32,
        /// The rows whose light can reach the band.
        first_source: u32,
        sources: u32,
        /// The first row under the band's filters.
        first_row: u32,
        /// The first row, counted from `first_row`, that this launch of `spread` works out.
        first_spread_row: u32,
        taps: u32,
        first_tap: u32,
        stride: u32,
        pixel_width: u32,
        first_pixel_row: u32,
        keep: f32,
        share: f32,
    }

    ToneArguments {
        /// The launch takes rows of `width` pixels, from pixel `first` of its input on.
        first: u32,
        width: u32,
        /// The pixels in a row of the exposure.
        exposure_width: u32,
        tables_at: u32,
        /// 1 if the input has been toned already, and only needs clamping.
        toned: u32,
        /// Bits of a channel in the output: 8, 16, or 32 for floats that are not scaled.
        bits: u32,
        color_scale: f32,
        alpha_scale: f32,
    }

    /// The arguments of steering, on every backend. A field named as in `IterateArguments` means the same.
    SteerArguments {
        /// The keys of the stage's random numbers, and of the pool's.
        key: u32,
        pool_key: u32,
        /// The number of paths, and that of the pool's walkers. Both are powers of two, and fill whole blocks.
        paths: u32,
        walkers: u32,
        step_words: u32,
        /// The launch does `jobs` of the stage's jobs, from `first_job` on. Each redraws its path `draws` times in the mean.
        first_job: u32,
        jobs: u32,
        jobs_per_path: u32,
        draws: f32,
        /// 1 if the paths hold nothing yet.
        is_new: u32,
        /// 1 to plot the results, and 0 to make them the paths.
        plots: u32,
        /// The misses after which a redraw gives up.
        misses: u32,
        /// The size of the window, as a multiple of the histogram's.
        reach: f32,
        /// The round's moment.
        moment: u32,
        moment_length: u32,
        records_at: u32,
        record_length: u32,
        choices_at: u32,
        choices_length: u32,
        /// The same for the tables of `Choices::follows`.
        follows_at: u32,
        follows_length: u32,
        tables_at: u32,
        xforms: u32,
        column_mask: u32,
        row_length: u32,
        width: u32,
        height: u32,
        /// The fields of `Work`.
        first_row: u32,
        all_rows: u32,
        palette_stride: u32,
        last_level: u32,
        level_scale: f32,
        level_spread: f32,
        gain: f32,
        hits_at: u32,
    }

    ProbeArguments {
        key_low: u32,
        key_high: u32,
        probes: u32,
        rounds: u32,
        tables_at: u32,
    }
}

pub fn cuda_declarations() -> String {
    let mut out = String::from(
        "// Generated from core/engine/src/gpu/layout.rs, which explains each name.\n#pragma once\n\n",
    );
    out += "typedef unsigned int u32;\ntypedef unsigned long long u64;\ntypedef float f32;\n\n";
    for (name, value) in CONSTANTS {
        let _ = writeln!(out, "constexpr u32 {name} = {value}u;");
    }
    for (name, fields) in STRUCTS {
        let fields: String = fields
            .iter()
            .map(|(field, kind)| format!("    {kind} {field};\n"))
            .collect();
        let _ = writeln!(out, "\nstruct {name} {{\n{fields}}};");
    }
    out
}

pub fn wgsl_declarations() -> String {
    let constants = CONSTANTS
        .iter()
        .map(|(name, value)| format!("const {name} = {value}u;\n"));
    let structs = STRUCTS.iter().map(|(name, fields)| {
        let fields: String = fields
            .iter()
            .map(|(field, kind)| format!("{field}: {kind}, "))
            .collect();
        format!("struct {name} {{ {fields}}}\n")
    });
    constants.chain(structs).collect()
}
