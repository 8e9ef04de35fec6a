//! Two independent halves of a steered picture, on a coarse grid. Steering can draw lines that are not there, and the
//! halves then disagree.

use serde::{Deserialize, Serialize};

/// The grid's cells along each side of the picture.
pub const HALVES_SIDE: u32 = 16;
const CELLS: usize = (HALVES_SIDE * HALVES_SIDE) as usize;
/// Halves look alike up to this gap.
const SETTLED_GAP: f64 = 0.25;
/// The gap compares ln(1 + `CONTRAST` · density / mean density), much as tone mapping shows a density.
const CONTRAST: f64 = 4.0;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Halves {
    /// The samples in each cell, row by row. A half that has none may lack the list.
    samples: [Vec<f64>; 2],
    iterations: [f64; 2],
}

impl Halves {
    pub(super) fn record(
        &mut self,
        half: usize,
        samples: impl Iterator<Item = f64>,
        iterations: f64,
    ) {
        self.samples[half].resize(CELLS, 0.0);
        self.samples[half]
            .iter_mut()
            .zip(samples)
            .for_each(|(sum, added)| *sum += added);
        self.iterations[half] += iterations;
    }

    /// Adds the halves of other rounds, each of whose iterations is worth `worth` of these.
    pub fn add(&mut self, other: &Self, worth: f64) {
        for half in 0..2 {
            self.record(
                half,
                other.samples[half].iter().copied(),
                worth * other.iterations[half],
            );
        }
    }

    /// The root mean square of the halves' difference in light. There is none until both have samples.
    pub fn gap(&self) -> Option<f64> {
        let [one, other] = self.densities()?;
        let light = |density: &f64| (CONTRAST * density).ln_1p();
        let squares = one
            .iter()
            .zip(&other)
            .map(|(a, b)| (light(a) - light(b)).powi(2));
        Some((squares.sum::<f64>() / CELLS as f64).sqrt())
    }

    pub fn agree(&self) -> bool {
        self.gap().is_some_and(|gap| gap <= SETTLED_GAP)
    }

    /// The gap that the same picture would have from so many independent samples in each half. It is linear in the noise,
    /// so it goes on growing where a real gap would level off.
    pub(crate) fn gap_of_independent(&self, samples: f64) -> Option<f64> {
        let [one, other] = self.densities()?;
        let variance = |(a, b): (&f64, &f64)| {
            let density = a.midpoint(*b);
            2.0 * density * (CONTRAST / (1.0 + CONTRAST * density)).powi(2)
        };
        Some((one.iter().zip(&other).map(variance).sum::<f64>() / samples).sqrt())
    }

    /// Each half's cells, as multiples of the mean of both.
    fn densities(&self) -> Option<[Vec<f64>; 2]> {
        let rates =
            [0, 1].map(|half| self.samples[half].iter().sum::<f64>() / self.iterations[half]);
        let mean = rates[0].midpoint(rates[1]) / CELLS as f64;
        let densities = |half: usize| {
            let samples = self.samples[half].iter();
            samples
                .map(|count| count / self.iterations[half] / mean)
                .collect()
        };
        rates
            .iter()
            .all(|&rate| rate > 0.0)
            .then(|| [0, 1].map(densities))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn halves(one: impl Fn(usize) -> f64, other: impl Fn(usize) -> f64) -> Halves {
        let mut halves = Halves::default();
        halves.record(0, (0..CELLS).map(one), 1.0);
        halves.record(1, (0..CELLS).map(other), 2.0);
        halves
    }

    #[test]
    fn halves_agree_only_if_they_have_the_same_shape_and_the_same_mass() {
        let ramp = |cell: usize| cell as f64;
        assert!(halves(ramp, |cell| 2.0 * ramp(cell)).gap().unwrap() < 1e-12);
        assert!(!halves(ramp, |cell| 2.0 * ramp(CELLS - 1 - cell)).agree());
        assert!(!halves(ramp, ramp).agree());
        assert_eq!(halves(ramp, |_| 0.0).gap(), None);
        let even = halves(|_| 1.0, |_| 2.0).gap_of_independent(100.0 * CELLS as f64);
        assert!((even.unwrap() - 0.8 * 0.02f64.sqrt()).abs() < 1e-12);
    }
}
