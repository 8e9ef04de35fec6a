//! Summaries of repeated measurements, and fitting a model to them.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Statistics {
    pub count: usize,
    pub mean: f64,
    pub median: f64,
    /// The sample standard deviation, which divides by n − 1. It is 0 for a single value.
    pub standard_deviation: f64,
    pub minimum: f64,
    pub maximum: f64,
}

impl Statistics {
    /// Panics if there is no value.
    pub fn new(values: impl IntoIterator<Item = f64>) -> Self {
        let mut sorted: Vec<_> = values.into_iter().collect();
        sorted.sort_by(f64::total_cmp);
        let count = sorted.len();
        let mean = sorted.iter().sum::<f64>() / count as f64;
        let squares: f64 = sorted.iter().map(|value| (value - mean).powi(2)).sum();
        Self {
            count,
            mean,
            median: (sorted[(count - 1) / 2] + sorted[count / 2]) / 2.0,
            standard_deviation: (squares / (count - 1).max(1) as f64).sqrt(),
            minimum: sorted[0],
            maximum: sorted[count - 1],
        }
    }

    /// The standard error of the mean.
    pub fn standard_error(&self) -> f64 {
        self.standard_deviation / (self.count as f64).sqrt()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Timing {
    pub seconds: Statistics,
    /// Units of work per second.
    pub rate: Statistics,
}

impl Timing {
    pub fn new(work: f64, seconds: &[f64]) -> Self {
        // No clock ticks finer, and a time of 0 would give a rate that JSON cannot hold.
        let seconds = || seconds.iter().map(|seconds| seconds.max(1e-9));
        Self {
            seconds: Statistics::new(seconds()),
            rate: Statistics::new(seconds().map(|seconds| work / seconds)),
        }
    }
}

/// The factors for which the weighted sum of the `columns` is nearest to `target`. `None` if they are not unique.
pub fn least_squares(columns: &[Vec<f64>], target: &[f64]) -> Option<Vec<f64>> {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let Some((first, rest)) = columns.split_first() else {
        return Some(Vec::new());
    };
    // Gram–Schmidt: fit what the first column leaves of the others, and then the first to what remains.
    let square = Some(dot(first, first)).filter(|square| square.is_normal())?;
    let without_first = |column: &[f64]| -> Vec<f64> {
        let share = dot(first, column) / square;
        column
            .iter()
            .zip(first)
            .map(|(value, first)| value - share * first)
            .collect()
    };
    let left: Vec<_> = rest.iter().map(|column| without_first(column)).collect();
    if left
        .iter()
        .zip(rest)
        .any(|(left, whole)| dot(left, left) <= 1e-20 * dot(whole, whole))
    {
        return None;
    }
    let factors = least_squares(&left, &without_first(target))?;
    let explained: f64 = rest
        .iter()
        .zip(&factors)
        .map(|(column, factor)| factor * dot(first, column))
        .sum();
    Some(
        [(dot(first, target) - explained) / square]
            .into_iter()
            .chain(factors)
            .collect(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rates_have_statistics_of_their_own() {
        let Timing { seconds, rate } = Timing::new(12.0, &[4.0, 1.0, 6.0, 1.0]);
        assert_eq!(
            [
                seconds.mean,
                seconds.median,
                seconds.minimum,
                seconds.maximum
            ],
            [3.0, 2.5, 1.0, 6.0]
        );
        assert_eq!(
            [seconds.standard_deviation, rate.mean, rate.median],
            [6f64.sqrt(), 7.25, 7.5]
        );
    }

    #[test]
    fn a_fit_finds_the_factors_or_says_that_it_cannot() {
        let places = [1.0, 2.0, 4.0, 8.0, 1e5];
        let columns = [places.map(|_| 1.0), places.map(f64::recip), places].map(Vec::from);
        let factors = least_squares(&columns, &places.map(|p| 2.0 + 30.0 / p + 1e-4 * p)).unwrap();
        assert!(
            factors
                .iter()
                .zip([2.0, 30.0, 1e-4])
                .all(|(found, truth)| (found / truth - 1.0).abs() < 1e-9),
            "{factors:?}"
        );
        assert_eq!(
            least_squares(&[vec![1.0, 1.0], vec![3.0, 3.0]], &[1.0, 2.0]),
            None
        );
    }
}
