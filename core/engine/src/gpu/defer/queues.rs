//! Shares the room for split samples among the tiles' queues. A sample that finds its queue full is added directly.

use super::task::{Span, starts_and_sizes};

/// Gathering a tile is not worth it for fewer samples than this share of its cells.
const LEAST_SAMPLES_PER_CELL: f64 = 1.0 / 32.0;

pub struct Queues {
    /// Samples that each tile is expected to get between one gathering and the next.
    means: Vec<f64>,
    /// Samples in each queue, a multiple of 4.
    sizes: Vec<u32>,
}

impl Queues {
    /// Shares out all of `room`, because a queue's unused end costs no time. Small queues get relatively more.
    pub fn new(means: Vec<f64>, tile_cells: u32, room: u32) -> Self {
        let claim = |&mean: &f64| {
            if mean < LEAST_SAMPLES_PER_CELL * f64::from(tile_cells) {
                0.0
            } else {
                mean + 8.0 * mean.sqrt()
            }
        };
        let groups_per_claim = f64::from(room / 4) / means.iter().map(claim).sum::<f64>().max(1.0);
        let sizes = means
            .iter()
            .map(|mean| 4 * (claim(mean) * groups_per_claim) as u32)
            .collect();
        Self { means, sizes }
    }

    /// The table that the kernels read: a cursor of 0 for each queue, each queue's start, and the end of the last.
    pub fn words(&self) -> Vec<u32> {
        let mut words = vec![0; self.sizes.len() + 1];
        words.extend(starts_and_sizes(&self.sizes).map(|(start, size)| start + size));
        words
    }

    /// The queues, where a sample takes so many words.
    pub fn spans(&self, sample_words: u32) -> impl Iterator<Item = Span> {
        starts_and_sizes(&self.sizes)
            .zip(&self.means)
            .map(move |((start, size), &mean)| Span {
                start: start / 4 * sample_words,
                size: size / 4 * sample_words,
                load: mean as u64 / 4 * u64::from(sample_words),
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn queues_fit_their_room_and_a_cold_tile_has_none() {
        // The first and the last claim 10 800 and 560.
        let queues = Queues::new(vec![10_000.0, 5.0, 400.0], 1024, 22_722);
        assert_eq!(queues.words(), [0, 0, 0, 0, 21_600, 21_600, 22_720]);
    }
}
