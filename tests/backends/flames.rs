//! Flames for the checks, and what they leave in a histogram.

use std::sync::Arc;
use std::time::Duration;

use flamewright_engine::exposure::Exposure;
use flamewright_engine::histogram::Cell;
use flamewright_engine::tone::ToneMap;
use flamewright_engine::work::Work;
use flamewright_engine::{Backend, Counts, Image};
use flamewright_flame::Flame;

/// The square from (−1, −1) to (1, 1) in 32 × 32 cells, with no gutter.
pub const SQUARE: &str = r#"size="32 32" scale="16" filter="0" estimator_radius="0""#;
pub const SIDE: usize = 32;

/// A flame whose palette runs from red to blue, with green at half throughout.
pub fn flame(attributes: &str, xforms: &str) -> Flame {
    let palette: String = (0..=255)
        .map(|i| format!(r#"<color index="{i}" rgb="{} 128 {i}"/>"#, 255 - i))
        .collect();
    format!("<flame {attributes}>{xforms}{palette}</flame>")
        .parse()
        .unwrap()
}

/// An xform that shrinks the square into one of its quarters, numbered row by row.
pub fn quarter(number: usize, attributes: &str) -> String {
    let [x, y] = [number % 2, number / 2].map(|half| half as f64 - 0.5);
    format!(r#"<xform {attributes} linear="1" coefs="0.5 0 0 0.5 {x} {y}"/>"#)
}

pub fn even_square() -> String {
    (0..4)
        .map(|number| quarter(number, r#"weight="1""#))
        .collect()
}

/// Three curved xforms, which a GPU deals to its warps.
pub const CURVED: &str = r#"
    <xform weight="2" color="0" julian="0.8" julian_power="3" julian_dist="-1" coefs="0.9 0.3 -0.3 0.9 0.2 0.1"/>
    <xform weight="1" color="1" swirl="0.4" linear="0.3" coefs="0.5 -0.4 0.4 0.5 0.6 -0.2"/>
    <xform weight="1" color="0.5" bubble="0.7" coefs="1.2 0 0.3 0.8 -0.3 0.2" post="1 0 0 1 -0.5 0.3"/>"#;

/// The histogram of a finished render.
pub struct Filled {
    pub cells: Vec<[u64; 4]>,
    pub counts: Counts,
    /// What a sample of the most opaque xform adds to alpha.
    pub unit: u64,
}

impl Filled {
    pub fn new(backend: &mut dyn Backend, flame: &Flame) -> Self {
        Self::blurred(backend, &[(flame, 1.0)])
    }

    pub fn blurred(backend: &mut dyn Backend, moments: &[(&Flame, f64)]) -> Self {
        let work = Arc::new(Work::new(moments).unwrap());
        backend
            .start(
                work.clone(),
                &Exposure::new(moments[0].0, &work).unwrap(),
                7,
            )
            .unwrap();
        let mut counts = Counts::default();
        while counts.iterations < work.iterations {
            counts = backend.iterate(Duration::from_millis(100)).unwrap();
        }
        assert_eq!(counts.iterations, work.iterations);
        Self {
            cells: backend.read_histogram().unwrap(),
            counts,
            unit: work.quantization.unit().into(),
        }
    }

    /// A channel's total in each quarter of the square, as a share of what all iterations could have added.
    pub fn quarters(&self, channel: usize) -> [f64; 4] {
        let mut sums = [0.0; 4];
        for (index, cell) in self.cells.iter().enumerate() {
            let (x, y) = (index % SIDE, index / SIDE);
            sums[2 * y / SIDE * 2 + 2 * x / SIDE] +=
                cell[channel] as f64 / (self.unit * self.counts.iterations) as f64;
        }
        sums
    }
}

/// Develops the flame from a finished histogram that another backend made.
pub fn develop(backend: &mut dyn Backend, flame: &Flame, cells: &[[u64; 4]], image: &mut Image) {
    let work = Arc::new(Work::new(&[(flame, 1.0)]).unwrap());
    let mut exposure = Exposure::new(flame, &work).unwrap();
    exposure.normalise(work.iterations as f64, 1);
    backend.start(work, &exposure, 0).unwrap();
    write_totals(backend, cells);
    backend.expose(&exposure).unwrap();
    image.resize(flame.size).unwrap();
    backend
        .tone(&ToneMap::new(flame, image.format()).unwrap(), 0, image)
        .unwrap();
}

/// Replaces the backend's histogram with these totals.
pub fn write_totals(backend: &mut dyn Backend, totals: &[[u64; 4]]) {
    let cells = totals.iter().copied().map(Cell::from).collect();
    backend.write_cells(0, &cells).unwrap();
}
