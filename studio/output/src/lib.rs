//! The files that flamewright makes, for the command line and the window alike: stills of any size, checkpoints,
//! films, farms and stored settings.
//!
//! This crate is internal to flamewright: its items may change in any release.

mod file;
mod png_rows;
mod shard;

pub mod checkpoint;
pub mod devices;
pub mod encode;
pub mod farm;
pub mod film;
pub mod picture;
pub mod still;
pub mod stored;
pub mod streams;
pub mod tuned;
pub mod words;

pub use file::{AtomicFile, Draft};
pub use png_rows::PngRows;
pub use shard::Shard;
