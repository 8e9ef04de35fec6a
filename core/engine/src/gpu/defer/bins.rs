//! Shares a block's room for samples among its bins.
//!
//! A flame sends much the same share of its samples to each bin in every stretch of its iteration. So a block needs no
//! sorting: each bin is a little larger than its share, and the few samples that find their bin full are added
//! directly. Both ways give the same sums.

use super::task::{Span, starts_and_sizes};
use crate::constants::LAP;

/// The numbers of steps after which a block may write its bins to the log as one segment.
const SEGMENT_STEPS: [u32; 14] = [128, 96, 64, 48, 40, 32, 24, 16, 12, 8, 6, 4, 2, 1];
/// A bin's room beyond its mean, in standard deviations. The second is taken where it allows a longer segment.
const SLACKS: [f64; 2] = [1.5, 1.0];
/// Xforms are dealt to whole warps, which makes large counts vary more than those of independent samples.
const CLUMPING: f64 = 0.03;

/// Where each bin stands in a segment.
#[derive(Debug, Clone, PartialEq)]
pub struct Bins {
    /// A segment is so many runs of steps. A run is a lap or an equal part of one.
    pub runs: u32,
    pub run_steps: u32,
    /// Samples in each bin, a multiple of 4.
    sizes: Vec<u32>,
}

impl Bins {
    /// Plans for a block of `threads` with `room` for so many samples in shared memory and `log_room` in the log.
    /// `chances` are those of a step to plot in each bin.
    pub fn new(chances: &[f64], threads: u32, room: u32, log_room: u64) -> Self {
        let plan = |steps: u32, slack: f64| {
            let size = |chance: &f64| {
                let mean = chance * f64::from(threads * steps);
                4 * ((mean * (1.0 + CLUMPING) + slack * mean.sqrt()) / 4.0 + 0.5) as u32
            };
            let run_steps = LAP.min(1 << steps.trailing_zeros());
            Self {
                runs: steps / run_steps,
                run_steps,
                sizes: chances.iter().map(size).collect(),
            }
        };
        let fits = |bins: &Self| {
            bins.samples() <= room && u64::from(bins.samples() * bins.least_segments()) <= log_room
        };
        let total: f64 = chances.iter().sum();
        SEGMENT_STEPS
            .into_iter()
            .filter(|steps| total * f64::from(threads * steps) <= room.into())
            .find_map(|steps| {
                SLACKS
                    .into_iter()
                    .map(|slack| plan(steps, slack))
                    .find(fits)
            })
            .unwrap_or_else(|| plan(LAP, SLACKS[1]).cut_to(log_room.min(room.into()) as u32))
    }

    /// The hottest bins stay, because it is there that direct additions collide.
    fn cut_to(mut self, samples: u32) -> Self {
        let mut sizes: Vec<_> = self.sizes.iter_mut().collect();
        sizes.sort_by_key(|size| std::cmp::Reverse(**size));
        let mut room = samples / 4 * 4;
        for size in sizes {
            *size = room.min(*size);
            room -= *size;
        }
        self
    }

    /// Samples that a segment has room for.
    pub fn samples(&self) -> u32 {
        self.sizes.iter().sum()
    }

    /// A launch must end with a lap, so each block writes a multiple of so many segments. They take `runs` laps.
    pub fn least_segments(&self) -> u32 {
        LAP / self.run_steps
    }

    /// Each bin's word while it is empty.
    pub fn words(&self) -> Vec<u32> {
        starts_and_sizes(&self.sizes)
            .map(|(start, size)| (start + size) << 16 | start)
            .collect()
    }

    /// The bins in a log of so many segments, where a sample takes so many words.
    pub fn spans(&self, segments: u32, sample_words: u32) -> impl Iterator<Item = Span> {
        starts_and_sizes(&self.sizes).map(move |(start, size)| {
            let [start, size] = [start, size].map(|samples| samples * sample_words / 4);
            Span {
                start,
                size,
                load: u64::from(size) * u64::from(segments),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bins_follow_demand() {
        let bins = Bins::new(&[0.5, 0.0, 1e-6, 0.01], 256, 10_000, u64::MAX);
        assert_eq!(
            (bins.runs, bins.run_steps, bins.sizes[1], bins.sizes[2]),
            (4, 16, 0, 0)
        );
        assert!(bins.sizes[0] > 8192 && bins.sizes[3] > 164);
    }

    #[test]
    fn little_room_makes_segments_shorter_than_a_lap() {
        let bins = Bins::new(&[0.3, 0.5, 0.2], 256, 3400, u64::MAX);
        assert_eq!(
            (bins.runs, bins.run_steps, bins.least_segments()),
            (3, 4, 4)
        );
    }

    #[test]
    fn bins_always_fit_and_the_hottest_have_room_first() {
        assert_eq!(
            Bins::new(&[0.3, 0.5, 0.2], 256, 5000, 3000).sizes,
            [844, 2156, 0]
        );
        for (room, log_room) in [(0, 9000), (1000, 9000), (4096, 1000), (60_000, 0)] {
            let bins = Bins::new(&[1.0 / 500.0; 500], 256, room, log_room);
            assert!(
                bins.samples() <= room
                    && u64::from(bins.samples() * bins.least_segments()) <= log_room
            );
        }
    }
}
