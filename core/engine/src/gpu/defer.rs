//! Deferred accumulation: its sizes on a device, its log, and what it has learnt of the flame.

use super::bins::Bins;
use super::device::{Limits, Pass};
use super::layout::{MAX_TILE_CELLS, MAX_TILES};
use crate::work::Work;

/// The iteration kernel has registers for about this many threads a multiprocessor, and shared memory must not allow fewer.
const RESIDENT_THREADS: u32 = 1024;
/// What the driver keeps of each block's shared memory.
const RESERVED_BYTES: u32 = 1024;
/// Metal rounds each workgroup variable up to 16 bytes, and wgpu does not check their sum.
const PADDING_BYTES: u32 = 128;
/// With fewer records than this a thread, most samples would overflow their bins.
const LEAST_RECORDS: u32 = 8;
/// More would take from the cache, which is the same memory, the room that a flame's tables need.
const MOST_RECORDS: u32 = 40;
const MAX_LOG_BYTES: u64 = 1 << 30;

/// The sizes at which a device defers one render.
#[derive(Debug, Clone, Copy)]
pub struct Shape {
    pub tile_cells: u32,
    pub tiles: u32,
    /// The bins and records that a block has room for.
    pub tile_room: u32,
    pub records: u32,
}

impl Shape {
    /// `None` if the flame's samples do not fit in records, or its tiles not in shared memory.
    pub fn new(work: &Work, limits: &Limits, threads: u32) -> Option<Self> {
        let tile_cells = (1 << (limits.block_shared_bytes / 8).ilog2()).min(MAX_TILE_CELLS);
        let tiles = u32::try_from(work.grid.cells().div_ceil(tile_cells.into()))
            .ok()
            .filter(|&n| n <= MAX_TILES)?;
        // Rounded, so that near sizes of picture share a compiled kernel.
        let tile_room = tiles.next_multiple_of(256);
        let blocks = (RESIDENT_THREADS / threads).max(1);
        let share = limits
            .multiprocessor_shared_bytes
            .map_or(u32::MAX, |bytes| bytes / blocks - RESERVED_BYTES);
        let taken = Pass::Iterate {
            program: &work.program,
            threads,
            tiles: tile_room,
            records: 0,
        }
        .shared_bytes();
        let bytes = share
            .min(limits.block_shared_bytes)
            .checked_sub(taken + PADDING_BYTES)?;
        let records = (bytes / 16 * 4).min(MOST_RECORDS * threads);
        (!work.quantization.translucent && records >= LEAST_RECORDS * threads).then_some(Self {
            tile_cells,
            tiles,
            tile_room,
            records,
        })
    }

    pub fn gather_threads(&self, limits: &Limits) -> u32 {
        (self.tile_cells / 8).min(1 << limits.block_threads.ilog2())
    }

    /// A longer log spreads the cost of flushing each tile over more samples.
    pub fn log_bytes(&self, limits: &Limits, memory: Option<u64>, blocks: u32) -> u64 {
        let round = 4 * u64::from(self.records) * u64::from(blocks);
        (most_log_bytes(limits, memory) / round).clamp(1, 64) * round
    }
}

pub fn most_log_bytes(limits: &Limits, memory: Option<u64>) -> u64 {
    memory
        .map_or(MAX_LOG_BYTES, |memory| memory / 16)
        .min(MAX_LOG_BYTES)
        .min(limits.buffer_bytes)
}

/// How many records each tile has been offered lately.
#[derive(Debug)]
pub struct Demand {
    counts: Vec<f64>,
    /// The share of iterations that were plotted.
    plotted: f64,
}

impl Demand {
    pub fn new(tiles: u32) -> Self {
        Self {
            counts: vec![0.0; tiles as usize],
            plotted: 0.0,
        }
    }

    /// Older samples fade, because a flame that mixes slowly drifts as its trajectories age.
    pub fn record(&mut self, sample: &[u32], plotted: f64) {
        self.counts
            .iter_mut()
            .zip(sample)
            .for_each(|(count, &new)| *count = 0.5 * *count + f64::from(new));
        self.plotted = plotted;
    }

    pub fn bins(&self, threads: u32, records: u32) -> Bins {
        let scale = self.plotted / self.counts.iter().sum::<f64>().max(1.0);
        Bins::new(
            &self
                .counts
                .iter()
                .map(|count| count * scale)
                .collect::<Vec<_>>(),
            threads,
            records,
        )
    }
}
