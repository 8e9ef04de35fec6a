//! The choices that change a GPU's speed and never its pixels.

use serde::{Deserialize, Serialize};

use crate::constants::CREW;

/// How samples reach the histogram.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Method {
    /// Times the two others on the flame at hand, during its render, and goes on with the faster.
    #[default]
    Race,
    /// One atomic addition in device memory for each sample.
    Direct,
    /// Samples are logged by tile, and each tile is then added up in shared memory.
    Deferred,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tuning {
    /// Threads in a block: one crew of 256, or several.
    pub block: u32,
    /// Blocks in the grid; by default as many as fill the device.
    pub grid: Option<u32>,
    /// The longest batch, and so the longest launch.
    pub batch_ms: u32,
    pub method: Method,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            block: CREW,
            grid: None,
            batch_ms: 20,
            method: Method::default(),
        }
    }
}

/// What became of a tuning in one render.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Launch {
    pub blocks: u32,
    /// The threads that run at once, as a share of those that the device holds.
    pub occupancy: f64,
    /// The render's iterations so far, and those of them that were accumulated by deferring.
    pub iterations: u64,
    pub deferred: u64,
    /// How many times a deferred sample is sorted into bins: 1 or 2, and 0 if the render cannot defer.
    pub bin_levels: u32,
}

impl std::fmt::Display for Tuning {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self {
            block,
            grid,
            batch_ms,
            method,
        } = self;
        let grid = grid.map_or("full".into(), |grid| grid.to_string());
        f.pad(&format!(
            "block {block}, grid {grid}, batch {batch_ms} ms, {method}"
        ))
    }
}
