//! Fits Amdahl's law to the times at each degree of parallelism.

use crate::harness::{Chart, Row, Session, least_squares};

const FITS: &str = "fits";
const RESIDUAL: &str = "relative residual, rms";
const FACTOR_NAMES: [&str; 3] = [
    "serial seconds",
    "parallel seconds",
    "overhead seconds a thread",
];

struct Point {
    threads: f64,
    seconds: f64,
    samples: f64,
}

impl Point {
    /// The model is time = serial + parallel / threads + overhead · threads.
    fn terms(&self) -> [f64; 3] {
        [1.0, self.threads.recip(), self.threads]
    }
}

/// Fits the session's rows without and with the overhead, and draws the fitted curves into `chart`.
pub fn fit(session: &mut Session, chart: &str) {
    let point = |row: &Row| {
        Some(Point {
            threads: row.x?,
            seconds: row.timing()?.seconds.mean,
            samples: row.value("samples")?,
        })
    };
    let points: Vec<_> = session.run.rows.iter().filter_map(point).collect();
    for (name, terms) in [("Amdahl", 2), ("Amdahl with overhead", 3)] {
        // Dividing by the measured time makes the fit minimise relative errors.
        let column = |term: usize| {
            points
                .iter()
                .map(|point| point.terms()[term] / point.seconds)
                .collect()
        };
        let columns: Vec<Vec<f64>> = (0..terms).map(column).collect();
        match least_squares(&columns, &vec![1.0; points.len()]) {
            Some(factors) => session
                .run
                .rows
                .extend(rows(chart, name, &points, &factors)),
            None => session.note(format!(
                "{name} needs {terms} different degrees of parallelism to be fitted."
            )),
        }
    }
    session.chart(Chart::bars(FITS, RESIDUAL));
}

/// The fitted curve at each point, and then the factors of the fit.
fn rows(chart: &str, name: &str, points: &[Point], factors: &[f64]) -> Vec<Row> {
    let (mut rows, mut squares) = (Vec::new(), 0.0);
    for point in points {
        let model: f64 = point
            .terms()
            .iter()
            .zip(factors)
            .map(|(term, factor)| term * factor)
            .sum();
        squares += (1.0 - model / point.seconds).powi(2);
        let row = Row::computed(chart, name)
            .at(point.threads)
            .with("samples/s", point.samples / model)
            .with("residual seconds", point.seconds - model);
        rows.push(row);
    }
    let fit = Row::computed(FITS, name)
        .with("serial share", factors[0] / (factors[0] + factors[1]))
        .with(RESIDUAL, (squares / points.len() as f64).sqrt());
    let named = FACTOR_NAMES.into_iter().zip(factors);
    rows.push(named.fold(fit, |row, (name, &factor)| row.with(name, factor)));
    rows
}
