//! The keys to sort, what each pass must make of them, and the rows that say whether it did.

use flamewright_engine::generator::Generator;
use rayon::prelude::*;

use super::host;
use crate::harness::{Row, Timing, expect_equal};

/// The digit that the single passes sort by. The bits on both sides of it show whether a split is stable.
pub const SHIFT: u32 = 8;
/// The names of the charts.
pub const FULL_SORT: &str = "full sort";
pub const HISTOGRAMS: &str = "histograms";
pub const PASSES: &str = "passes";

#[derive(Debug, Clone, Copy, strum::Display, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Distribution {
    Uniform,
    /// One bit in sixteen is set.
    Skewed,
}

impl Distribution {
    fn keys(self, count: usize, seed: u64) -> Vec<u32> {
        const KEYS_PER_STREAM: usize = 4096;
        let draws = match self {
            Self::Uniform => 1,
            Self::Skewed => 4,
        };
        let mut keys = vec![0; count];
        keys.par_chunks_mut(KEYS_PER_STREAM)
            .enumerate()
            .for_each(|(stream, keys)| {
                let mut generator = Generator::new(seed, stream as u64);
                keys.fill_with(|| (0..draws).fold(u32::MAX, |key, _| key & generator.bits()));
            });
        keys
    }
}

pub struct Case {
    distribution: Distribution,
    pub keys: Vec<u32>,
    /// What the histogram, the prefix sum and the split must give for the digit at [`SHIFT`].
    pub counts: Vec<u32>,
    pub places: Vec<u32>,
    pub split: Vec<u32>,
    pub sorted: Vec<u32>,
}

impl Case {
    pub fn new(count: usize, distribution: Distribution, seed: u64, tile: usize) -> Self {
        let keys = distribution.keys(count, seed);
        let counts = host::histogram(&keys, SHIFT, tile);
        let places = host::scan(&counts);
        let split = host::split(&keys, &places, SHIFT, tile);
        let mut sorted = keys.clone();
        sorted.par_sort_unstable();
        Self {
            distribution,
            keys,
            counts,
            places,
            split,
            sorted,
        }
    }

    pub fn row(
        &self,
        chart: &str,
        name: &str,
        timing: Timing,
        found: &[u32],
        expected: &[u32],
    ) -> Row {
        let check = expect_equal("word", found, expected);
        Row::checked(chart, self.series(name), check, Some(timing)).at(self.keys.len() as f64)
    }

    pub fn unavailable(&self, chart: &str, name: &str, reason: &str) -> Row {
        Row::unavailable(chart, self.series(name), reason).at(self.keys.len() as f64)
    }

    fn series(&self, name: &str) -> String {
        format!("{name}, {}", self.distribution)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hosts_split_is_the_standard_librarys_stable_sort_by_that_digit() {
        for count in [1, 1000, 5077] {
            let Case {
                mut keys, split, ..
            } = Case::new(count, Distribution::Skewed, 3, 1000);
            keys.sort_by_key(|key| (key >> SHIFT) as u8);
            assert!(split == keys, "{count} keys");
        }
    }
}
