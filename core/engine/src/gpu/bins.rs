//! Shares a block's room for records among the tiles of the histogram.
//!
//! A flame sends much the same share of its samples to each tile in every stretch of its iteration. So a block needs
//! no sorting: each tile gets a bin that is a little larger than its share, and the few samples that find their bin
//! full, or their tile without one, are added directly. Both ways give the same sums.

use super::layout::LAP;

/// A segment is at most this long, however few of its samples are plotted.
const MAX_LAPS: u32 = 8;
/// Room beyond the mean, in standard deviations. A sample that finds no room holds up its whole crew.
const SLACK: f64 = 1.5;
/// Xforms are dealt to whole warps, which makes large counts vary more than those of independent samples.
const CLUMPING: f64 = 0.03;

/// Where each tile's records stand in a segment.
#[derive(Debug, Clone, PartialEq)]
pub struct Bins {
    /// Laps that fill a segment.
    pub laps: u32,
    /// Records in each bin, in fours.
    sizes: Vec<u32>,
}

/// One block's share of gathering: a tile's bin in one of `parts` equal runs of segments.
#[repr(C)]
#[derive(Debug, Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Task {
    tile: u32,
    /// The bin's start and size, in fours of records.
    start: u16,
    size: u16,
    part: u32,
    parts: u32,
}

impl Bins {
    /// Plans for a block of `threads` with room for `records`. `chances` are those of a step to log to each tile.
    pub fn new(chances: &[f64], threads: u32, records: u32) -> Self {
        let plan = |laps: u32| {
            let size = |chance: &f64| {
                let mean = chance * f64::from(threads * LAP * laps);
                ((mean * (1.0 + CLUMPING) + SLACK * mean.sqrt()) / 4.0).round() as u32
            };
            Self {
                laps,
                sizes: chances.iter().map(size).collect(),
            }
        };
        let total: f64 = chances.iter().sum();
        let mut longest_first = (1..=MAX_LAPS)
            .rev()
            .filter(|laps| total * f64::from(threads * LAP * laps) <= records.into());
        let fitting = longest_first
            .find_map(|laps| Some(plan(laps)).filter(|bins| bins.segment_length() <= records));
        fitting.unwrap_or_else(|| plan(1).cut_to(records))
    }

    /// The hottest tiles keep their bins, because it is there that direct additions collide.
    fn cut_to(mut self, records: u32) -> Self {
        let mut sizes: Vec<_> = self.sizes.iter_mut().collect();
        sizes.sort_by_key(|size| std::cmp::Reverse(**size));
        let mut room = records / 4;
        for size in sizes {
            *size = room.min(*size);
            room -= *size;
        }
        self
    }

    /// Records in a segment.
    pub fn segment_length(&self) -> u32 {
        4 * self.sizes.iter().sum::<u32>()
    }

    fn spans(&self) -> impl Iterator<Item = (u32, u32)> {
        self.sizes.iter().scan(0, |next, &size| {
            Some((std::mem::replace(next, *next + size), size))
        })
    }

    /// Each bin's word while it is empty.
    pub fn words(&self) -> Vec<u32> {
        self.spans()
            .map(|(start, size)| (4 * (start + size)) << 16 | (4 * start))
            .collect()
    }

    /// Splits the gathering of `segments` into tasks of at most about `records`, the longest first.
    pub fn tasks(&self, segments: u32, records: u32) -> Vec<Task> {
        let mut tasks = Vec::new();
        for (tile, (start, size)) in (0..).zip(self.spans()) {
            let parts = (4 * u64::from(size) * u64::from(segments)).div_ceil(records.into()) as u32;
            tasks.extend((0..parts).map(|part| Task {
                tile,
                start: start as u16,
                size: size as u16,
                part,
                parts,
            }));
        }
        tasks.sort_by_key(|task| std::cmp::Reverse((u32::from(task.size) << 16) / task.parts));
        tasks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bins_follow_demand_and_always_fit() {
        let bins = Bins::new(&[0.5, 0.0, 1e-6, 0.01], 256, 10_000);
        assert_eq!((bins.laps, bins.sizes[1], bins.sizes[2]), (4, 0, 0));
        assert!(
            4 * bins.sizes[0] > 8192 && 4 * bins.sizes[3] > 164 && bins.segment_length() <= 10_000
        );
        assert_eq!(Bins::new(&[0.3, 0.5, 0.2], 256, 3000).sizes, [206, 544, 0]);
        for records in [0, 1000, 4096] {
            let bins = Bins::new(&[1.0 / 500.0; 500], 256, records);
            assert!(bins.laps == 1 && bins.segment_length() <= records);
        }
    }

    #[test]
    fn a_hot_tile_is_split_and_a_tile_without_a_bin_gets_no_task() {
        let tasks = Bins {
            laps: 1,
            sizes: vec![1, 0, 100],
        }
        .tasks(10, 1000);
        let summary: Vec<_> = tasks
            .iter()
            .map(|task| (task.tile, task.start, task.part, task.parts))
            .collect();
        assert_eq!(
            summary,
            [
                (2, 1, 0, 4),
                (2, 1, 1, 4),
                (2, 1, 2, 4),
                (2, 1, 3, 4),
                (0, 0, 0, 1)
            ]
        );
    }
}
