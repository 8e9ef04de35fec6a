//! What host and kernels must agree on. The declarations in CUDA and in WGSL are generated from here.

use std::fmt::Write;

pub use crate::assignments::LAP;
use crate::assignments::PHASE_BITS;
use crate::exposure::EXACT_COUNTS;
use crate::generator::MULTIPLIERS;
use crate::histogram::{HIT, HITS_FULL};
use crate::work::{
    ALIAS_MASK, BAD_ABOVE, BAD_RUN, CREW, FRACTION_BITS, FULL, FUSE, GRAINS, TRAJECTORY,
};

/// Bytes of shared memory a crew: a point a walker, two words a warp and step, a draw a step, and a few flags.
pub const CREW_BYTES: u32 = 16 * CREW + 4 * (2 * LAP * CREW / 32 + LAP + 4);
/// Threads a block in the kernels that develop.
pub const DEVELOP_THREADS: u32 = 256;
pub const MAX_CHANNELS: u32 = flamewright_compiler::MAX_CHANNELS as u32;
pub const MAX_TILES: u32 = 4096;
/// A record has 14 bits for its cell.
pub const MAX_TILE_CELLS: u32 = 1 << 14;
pub const MAX_LAUNCHES: u32 = 120;
/// A bin's word is its end times 2¹⁶ plus its cursor. The end is a multiple of 4, which leaves the cursor room to run on.
pub const CURSOR_MASK: u32 = (1 << 18) - 1;

// The counters is a buffer of u32s; these are places in it.
/// Iterations, plotted samples and bad points, each as a low and a high word.
pub const COUNTS: u32 = 0;
pub const NEXT_ASSIGNMENT: u32 = 6;
pub const WRAP_COUNT: u32 = 7;
/// Segments logged by each launch of the batch.
pub const LOGGED: u32 = 8;
/// A sample of how many records each tile was offered.
pub const DEMAND: u32 = LOGGED + MAX_LAUNCHES;
/// Each tile's bin word at the start of a segment.
pub const BINS: u32 = DEMAND + MAX_TILES;
/// The index of a carry counter for each time that it wrapped, which takes 2⁴⁸ units: 2¹⁶ places cover 2⁶⁴.
pub const WRAPS: u32 = BINS + MAX_TILES;
pub const COUNTER_WORDS: u32 = WRAPS + (1 << 16);

macro_rules! constants {
    ($($name:ident)*) => { [$((stringify!($name), $name)),*] };
}

const CONSTANTS: [(&str, u32); 26] = constants! {
    ALIAS_MASK BAD_ABOVE BAD_RUN BINS COUNTS CREW CREW_BYTES CURSOR_MASK DEMAND DEVELOP_THREADS EXACT_COUNTS
    FRACTION_BITS FULL FUSE GRAINS HIT HITS_FULL LAP LOGGED MAX_CHANNELS MULTIPLIERS NEXT_ASSIGNMENT PHASE_BITS TRAJECTORY WRAP_COUNT WRAPS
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
        /// As in `Assignments`, down to `moments`.
        assignments: u32,
        part: u32,
        last_part: u32,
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
        xforms: u32,
        column_mask: u32,
        /// Words from one alias table to the next: 0 without xaos.
        row_length: u32,
        dealt: u32,
        width: u32,
        height: u32,
        last_level: u32,
        level_scale: f32,
        level_spread: f32,
        gain: u32,
        /// Samples of this weight fit in a record. It is 1, or negative if none do.
        whole_weight: f32,
        /// The word of `cells` at which hits are counted, or 0.
        hits_at: u32,
        /// A launch is so many segments of so many laps.
        segments: u32,
        laps: u32,
        /// 0 for direct accumulation.
        tiles: u32,
        tile_shift: u32,
        /// Records in a segment of the log.
        segment_length: u32,
        launch: u32,
    }

    GatherArguments {
        tile_shift: u32,
        segment_length: u32,
        launch: u32,
        gain: u32,
    }

    /// One band of the picture. Rows are those of the histogram, and of the picture.
    DevelopArguments {
        width: u32,
        height: u32,
        supersample: u32,
        hits_at: u32,
        density: f32,
        count_scale: f32,
        curve: f32,
        discs: u32,
        reach: u32,
        /// The rows whose light can reach the band.
        first_source: u32,
        sources: u32,
        /// The first row under the band's filters.
        first_row: u32,
        taps: u32,
        first_tap: u32,
        pixel_width: u32,
        first_pixel_row: u32,
        keep: f32,
        share: f32,
    }

    ToneArguments {
        first: u32,
        pixels: u32,
        wide: u32,
        color_scale: f32,
        alpha_scale: f32,
    }

    ProbeArguments {
        key_low: u32,
        key_high: u32,
        probes: u32,
        rounds: u32,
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
