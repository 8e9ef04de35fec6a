//! Deferred accumulation: samples are written to a log by bins, and each tile is then added up in shared memory.
//!
//! With one level a bin holds the samples of one tile, and the kernel `gather` reads them from the log. A histogram
//! with more tiles than a block has room for bins takes two levels: a bin covers many tiles, the kernel `split` sorts
//! its samples into a queue for each tile, and `gather` reads those.

mod bins;
mod deferrer;
mod demand;
mod log;
mod queues;
mod schedule;
mod shape;
mod task;

pub use deferrer::{DeferBuffers, Deferrer};
pub use demand::Demand;
pub use shape::Shape;
