//! The files that flamewright makes, for the command line and the window alike: stills of any size, checkpoints,
//! films, farms and stored settings.
//!
//! This crate is internal to flamewright: its items may change in any release.

mod content;
mod destination;
mod file;
mod pieces;
mod png_rows;
mod shard;
mod stamp;

pub mod checkpoint;
pub mod devices;
pub mod encode;
pub mod farm;
pub mod film;
pub mod overwrite;
pub mod picture;
pub mod stdout;
pub mod still;
pub mod stored;
pub mod tuned;
pub mod words;

pub use destination::Destination;
pub use file::AtomicFile;
pub use shard::Shard;
