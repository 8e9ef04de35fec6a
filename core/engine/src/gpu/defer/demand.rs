//! Where a flame's samples have gone lately.

use super::shape::Shape;

/// Older counts fade by this factor at each batch, because a flame that mixes slowly drifts as its trajectories age.
const FADE: f64 = 0.5;

/// Until anything is counted, all bins and all tiles are taken to be alike.
#[derive(Debug, Clone)]
pub struct Demand {
    bins: Vec<f64>,
    /// Counted only with two levels.
    tiles: Vec<f64>,
    /// The share of iterations that were plotted.
    pub plotted: f64,
}

impl Demand {
    pub fn new(shape: &Shape) -> Self {
        Self {
            bins: vec![1e-3; shape.bins as usize],
            tiles: vec![0.0; shape.tiles() as usize],
            plotted: 1.0,
        }
    }

    /// Takes in the samples that each bin was offered in a part of a batch.
    pub fn count_bins(&mut self, offered: &[u32]) {
        fade_and_add(&mut self.bins, offered);
    }

    pub fn count_tiles(&mut self, offered: &[u32]) {
        fade_and_add(&mut self.tiles, offered);
    }

    /// The chance of a step to plot in each bin.
    pub fn bin_chances(&self) -> Vec<f64> {
        let scale = self.plotted / self.bins.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        self.bins.iter().map(|count| count * scale).collect()
    }

    /// The samples that each tile gets from so many steps.
    pub fn tile_means(&self, steps: u64) -> Vec<f64> {
        let mut means = Vec::with_capacity(self.tiles.len());
        for (tiles, chance) in self
            .tiles
            .chunks(self.tiles.len() / self.bins.len())
            .zip(self.bin_chances())
        {
            // One more for each tile shares out a bin that has not been split yet.
            let scale = chance * steps as f64 / (tiles.iter().sum::<f64>() + tiles.len() as f64);
            means.extend(tiles.iter().map(|count| (count + 1.0) * scale));
        }
        means
    }
}

fn fade_and_add(counts: &mut [f64], offered: &[u32]) {
    for (count, &new) in counts.iter_mut().zip(offered) {
        *count = FADE * *count + f64::from(new);
    }
}
