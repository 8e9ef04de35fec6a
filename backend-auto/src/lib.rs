//! Opens the best backend that this machine has.
//!
//! This program renders a flame progressively:
//!
#![doc = concat!("```no_run\n", include_str!("../examples/progressive.rs"), "```")]

pub mod cards;
mod fallback;
mod kind;
pub mod self_test;

use flamewright_engine::{Backend, Error};
pub use kind::{BackendKind, DeviceId, all_devices, open_best, preferred};

/// Opens the first GPU through CUDA, or else through wgpu, or else the CPU.
///
/// A GPU is passed over if it cannot be opened, if software imitates it, or if it fails its [self-test](self_test).
/// [`Backend::device`] tells what was taken.
pub fn open() -> Result<Box<dyn Backend>, Error> {
    open_best(|gpu, error| log::warn!("{gpu} is passed over: {error}")).map(|(_, backend)| backend)
}
