//! The kernels, each with what its code and its shared memory depend on.

use flamewright_compiler::{RecordMemory, Routine};

use super::layout::{DEALING_BYTES, DEVELOP_THREADS, SPLIT_BYTES};
use super::limits::Limits;
use super::{numbers, steer};
use crate::constants::CREW;
use crate::work::Work;

/// How the samples of a render are packed for the log. `layout` gives the bits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SampleFormat {
    /// Every sample counts the same, and takes one word.
    Opaque,
    /// Each sample has a weight, and takes two words.
    Weighted,
    /// Weighted samples, for a histogram that counts hits apart from alpha.
    Translucent,
}

impl SampleFormat {
    pub fn of(work: &Work) -> Self {
        let mut weights = work.moments.iter().flat_map(|moment| &moment.weights);
        if work.quantization.translucent {
            Self::Translucent
        } else if work.quantization.gain == 1
            && weights.all(|&weight| weight == 0.0 || weight == 1.0)
        {
            Self::Opaque
        } else {
            Self::Weighted
        }
    }

    /// Words of the log that one sample takes.
    pub fn words(self) -> u32 {
        if self == Self::Opaque { 1 } else { 2 }
    }

    /// Bytes of shared memory that one cell takes while its tile is gathered.
    pub fn cell_bytes(self) -> u32 {
        if self == Self::Translucent { 12 } else { 8 }
    }
}

/// What a block of the iteration kernel has room for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BinRoom {
    pub bins: u32,
    /// Samples in all bins together.
    pub samples: u32,
    /// Samples that found their bin full.
    pub spills: u32,
    /// Groups of four words for copies of the records, or 0 to read those from device memory.
    pub record_groups: u32,
}

impl BinRoom {
    /// The room that direct accumulation needs in a block of `threads`.
    pub fn direct(work: &Work, limits: &Limits, threads: u32) -> Self {
        // With motion blur the crews are at different moments, so each has its own copy.
        let copies = if work.moments.len() > 1 {
            threads / CREW
        } else {
            1
        };
        let groups = numbers::moment_length(work) as u32 * copies;
        // Each thread copies one group.
        let copied = limits.copies_records && groups <= threads;
        Self {
            bins: numbers::DIRECT_BINS,
            samples: 0,
            spills: 0,
            record_groups: if copied { groups } else { 0 },
        }
    }
}

/// A kernel, with what its code or its shared memory depends on.
#[derive(Debug, Clone, Copy)]
pub enum Pass<'a> {
    Iterate {
        work: &'a Work,
        threads: u32,
        room: BinRoom,
    },
    Split {
        threads: u32,
        format: SampleFormat,
        tile_cells: u32,
        /// Groups of four words that each thread sorts at a time.
        chunk_groups: u32,
    },
    Gather {
        threads: u32,
        format: SampleFormat,
        tile_cells: u32,
        /// The samples come from the tiles' queues, and not straight from the log.
        queued: bool,
    },
    Light,
    Spread,
    FilterRows,
    FilterColumns,
    FilterSquare,
    Tone(&'a Routine),
    Probe(&'a Routine),
    FillPool(&'a Work),
    Redraw(&'a Work),
    CopyPaths,
}

impl Pass<'_> {
    /// The name of the kernel's entry point.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Iterate { .. } => "iterate",
            Self::Split { .. } => "split",
            Self::Gather { .. } => "gather",
            Self::Light => "light",
            Self::Spread => "spread",
            Self::FilterRows => "filter_rows",
            Self::FilterColumns => "filter_columns",
            Self::FilterSquare => "filter_square",
            Self::Tone(_) => "tone_pixels",
            Self::Probe(_) => "probe",
            Self::FillPool(_) => "fill_pool",
            Self::Redraw(_) => "redraw",
            Self::CopyPaths => "copy_paths",
        }
    }

    /// The generated code that the kernel calls.
    pub fn routines(&self) -> Vec<&Routine> {
        match self {
            Self::Iterate { work, .. } | Self::Redraw(work) => {
                vec![&work.program.xform, &work.program.final_xform]
            }
            Self::FillPool(work) => vec![&work.program.xform],
            Self::Tone(routine) | Self::Probe(routine) => vec![routine],
            _ => Vec::new(),
        }
    }

    /// The memory that the generated code reads its records from.
    pub fn record_memory(&self) -> RecordMemory {
        match self {
            Self::Iterate { room, .. } if room.record_groups > 0 => RecordMemory::Shared,
            _ => RecordMemory::Global,
        }
    }

    /// The constants that the kernel is compiled with.
    pub fn settings(&self) -> Vec<(&'static str, u32)> {
        let weighted = |format: SampleFormat| ("WEIGHTED", format.words() - 1);
        match *self {
            Self::Iterate {
                work,
                threads,
                room,
            } => vec![
                ("THREADS", threads),
                weighted(SampleFormat::of(work)),
                ("BIN_ROOM", room.bins),
                ("SAMPLE_ROOM", room.samples),
                ("SHARED_RECORDS", (room.record_groups > 0).into()),
                ("SPILLS", room.spills),
                ("DEALT", work.dealt.into()),
                ("HAS_FINAL", work.program.has_final.into()),
                ("RGB", work.program.plots_rgb.into()),
                ("SOLID", work.quantization.is_solid().into()),
                ("CHANNELS", work.program.channels() as u32),
            ],
            Self::Split {
                threads,
                format,
                tile_cells,
                chunk_groups,
            } => vec![
                ("THREADS", threads),
                weighted(format),
                ("TILE_BITS", tile_cells.ilog2()),
                ("CHUNK_GROUPS", chunk_groups),
            ],
            Self::Gather {
                threads,
                format,
                tile_cells,
                queued,
            } => vec![
                ("THREADS", threads),
                weighted(format),
                ("HITS", (format == SampleFormat::Translucent).into()),
                ("TILE_BITS", tile_cells.ilog2()),
                ("QUEUED", queued.into()),
            ],
            Self::Probe(routine) => vec![("CHANNELS", routine.channels() as u32)],
            Self::FillPool(work) => vec![("CHANNELS", work.program.channels() as u32)],
            Self::Redraw(work) => vec![
                weighted(SampleFormat::of(work)),
                ("RGB", work.program.plots_rgb.into()),
                ("CHANNELS", work.program.channels() as u32),
                ("STEP_WORDS", steer::step_words(work)),
            ],
            _ => Vec::new(),
        }
    }

    /// Threads in a block.
    pub fn threads(&self) -> u32 {
        match *self {
            Self::Iterate { threads, .. }
            | Self::Split { threads, .. }
            | Self::Gather { threads, .. } => threads,
            _ => DEVELOP_THREADS,
        }
    }

    /// The shared memory of a block, as far as the host decides its size.
    pub fn shared_bytes(&self) -> u32 {
        match *self {
            Self::Iterate {
                work,
                threads,
                room,
            } => {
                let pool = (16 + 4 * work.program.channels() as u32) * threads;
                let crews = threads / CREW * DEALING_BYTES + if work.dealt { pool } else { 0 };
                let sample_words = SampleFormat::of(work).words() * (room.samples + room.spills);
                crews + 16 * room.record_groups + 4 * (sample_words + room.spills + room.bins)
            }
            Self::Split {
                threads,
                chunk_groups,
                ..
            } => 16 * chunk_groups * threads + SPLIT_BYTES,
            Self::Gather {
                format, tile_cells, ..
            } => format.cell_bytes() * tile_cells,
            _ => 0,
        }
    }
}
