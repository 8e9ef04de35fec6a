//! Measures, compares and tunes the backends.
//!
//! This crate is internal to flamewright: its items may change in any release.

pub mod compare;
pub mod experiments;
pub mod harness;
pub mod occupancy;
pub mod rate;
pub mod render;
pub mod tune;

use flamewright_flame::{Document, Flame};

/// The built-in flames that benchmarks use: light, heavy, many xforms, xaos and one hot spot.
pub fn suite() -> Vec<Flame> {
    let read = || {
        let document: Document = include_str!("../flames/suite.flame").parse()?;
        (0..document.count())
            .map(|index| Ok(document.entry(index)?.flame))
            .collect()
    };
    let suite: Result<_, flamewright_flame::Error> = read();
    suite.expect("the built-in flames are well-formed")
}
