//! The sizes at which a device defers one render.

use crate::gpu::layout::{MAX_BINS, MAX_CHUNK_GROUPS, SAMPLE_CELL_BITS, SPLIT_BYTES};
use crate::gpu::limits::Limits;
use crate::gpu::pass::{BinRoom, Pass, SampleFormat};
use crate::work::Work;

/// The iteration kernel has registers for about this many threads on a multiprocessor, and shared memory must not
/// allow fewer.
const RESIDENT_THREADS: u32 = 1024;
/// What the driver keeps of each block's shared memory.
const RESERVED_BYTES: u32 = 1024;
/// Metal rounds each workgroup variable up to 16 bytes, and wgpu does not check their sum.
const PADDING_BYTES: u32 = 256;
/// A block has at most so many words of samples for each thread. Shared memory and the cache are the same memory, and
/// a flame's tables need room in the cache.
const MOST_WORDS_PER_THREAD: u32 = 50;
/// With smaller bins than this, on average, so much of the log is slack that a second level of sorting is faster.
const LEAST_SAMPLES_PER_BIN: u32 = 8;
const MAX_TILE_CELLS: u32 = 1 << 14;
/// The kernel `gather` adds so many cells to the histogram at a time on each thread.
const LEAST_CELLS_PER_THREAD: u32 = 4;
const SPLIT_THREADS: u32 = 512;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub format: SampleFormat,
    /// The cells that one block adds up in shared memory.
    pub tile_cells: u32,
    /// The cells of one bin: those of a tile or, with two levels, of many tiles.
    pub bin_cells: u32,
    pub bins: u32,
    pub room: BinRoom,
}

impl Shape {
    /// `None` if blocks of so many threads leave no shared memory for bins.
    pub fn new(work: &Work, limits: &Limits, threads: u32) -> Option<Self> {
        let format = SampleFormat::of(work);
        let tile_cells =
            (1 << (limits.block_shared_bytes / format.cell_bytes()).ilog2()).min(MAX_TILE_CELLS);
        let with_bins_of = |bin_cells: u32| {
            let bins = u32::try_from(work.grid.cells().div_ceil(bin_cells.into())).ok();
            let bins = bins.filter(|&bins| bins <= MAX_BINS)?;
            let room = bin_room(work, limits, threads, bins)?;
            Some(Self {
                format,
                tile_cells,
                bin_cells,
                bins,
                room,
            })
        };
        with_bins_of(tile_cells)
            .filter(|shape| shape.room.samples >= LEAST_SAMPLES_PER_BIN * shape.bins)
            .or_else(|| with_bins_of(1 << SAMPLE_CELL_BITS))
    }

    /// Whether the bins' samples must be split among the tiles before they are gathered.
    pub fn has_two_levels(&self) -> bool {
        self.bin_cells > self.tile_cells
    }

    pub fn tiles_per_bin(&self) -> u32 {
        self.bin_cells / self.tile_cells
    }

    pub fn tiles(&self) -> u32 {
        self.bins * self.tiles_per_bin()
    }

    pub fn gather_pass(&self, limits: &Limits) -> Pass<'static> {
        Pass::Gather {
            threads: (self.tile_cells / LEAST_CELLS_PER_THREAD)
                .min(1 << limits.block_threads.ilog2()),
            format: self.format,
            tile_cells: self.tile_cells,
            queued: self.has_two_levels(),
        }
    }

    pub fn split_pass(&self, limits: &Limits) -> Pass<'static> {
        let threads = SPLIT_THREADS.min(limits.block_threads);
        let bytes = limits.block_shared_bytes - SPLIT_BYTES - PADDING_BYTES;
        Pass::Split {
            threads,
            format: self.format,
            tile_cells: self.tile_cells,
            chunk_groups: (bytes / (16 * threads)).min(MAX_CHUNK_GROUPS),
        }
    }
}

fn bin_room(work: &Work, limits: &Limits, threads: u32, bins: u32) -> Option<BinRoom> {
    let mut room = BinRoom {
        // Rounded, so that near sizes of picture share a compiled kernel.
        bins: bins.next_multiple_of(128),
        spills: threads / 2,
        ..BinRoom::direct(work, limits, threads)
    };
    let blocks = (RESIDENT_THREADS / threads).max(1);
    let share = limits
        .multiprocessor_shared_bytes
        .map_or(u32::MAX, |bytes| bytes / blocks - RESERVED_BYTES);
    let taken = Pass::Iterate {
        work,
        threads,
        room,
    }
    .shared_bytes()
        + PADDING_BYTES;
    let words = share.min(limits.block_shared_bytes).checked_sub(taken)? / 4;
    room.samples =
        words.min(MOST_WORDS_PER_THREAD * threads) / SampleFormat::of(work).words() / 4 * 4;
    // Each thread needs room for the sample of one step.
    (room.samples >= threads).then_some(room)
}

#[cfg(test)]
mod tests {
    use flamewright_flame::Flame;

    use super::*;

    #[test]
    fn pictures_up_to_8k_at_supersample_2_are_deferred_with_any_shared_memory() {
        for (size, opacity) in [
            ("1920 1080", 1.0),
            ("3840 2160", 1.0),
            ("3840 2160", 0.5),
            ("7680 4320", 1.0),
        ] {
            let xforms = format!(
                "<xform weight='1' julian='1' opacity='{opacity}'/><xform weight='1' swirl='1'/>"
            );
            let flame: Flame = format!("<flame size='{size}' supersample='2'>{xforms}<color index='0' rgb='9 9 9'/></flame>").parse().unwrap();
            let work = Work::new(&[(&flame, 1.0)]).unwrap();
            for kib in [16, 32, 48, 99, 227] {
                let limits = Limits {
                    block_threads: 1024,
                    block_shared_bytes: kib << 10,
                    multiprocessor_shared_bytes: None,
                    buffer_bytes: 2 << 30,
                    threads: 1 << 16,
                    shortest_race: Default::default(),
                    copies_records: false,
                    f64: crate::gpu::F64Support::Pairs,
                };
                let shape = Shape::new(&work, &limits, 256)
                    .unwrap_or_else(|| panic!("{size} with {kib} KiB"));
                assert!(
                    u64::from(shape.tiles()) * u64::from(shape.tile_cells) >= work.grid.cells()
                );
                let iterate = Pass::Iterate {
                    work: &work,
                    threads: 256,
                    room: shape.room,
                };
                for pass in [
                    iterate,
                    shape.split_pass(&limits),
                    shape.gather_pass(&limits),
                ] {
                    assert!(
                        pass.shared_bytes() <= kib << 10,
                        "{} of {size} with {kib} KiB",
                        pass.name()
                    );
                }
            }
        }
    }
}
