//! Opens the best backend that this machine has.
//!
//! This program renders a flame progressively:
//!
#![doc = concat!("```no_run\n", include_str!("../examples/progressive.rs"), "```")]

pub mod cards;
mod fallback;
mod kind;

use flamewright_engine::{Backend, Error};
pub use kind::{BackendKind, DeviceId, all_devices, first_to_open, preferred};

/// Opens the first GPU through CUDA, or else through wgpu, or else the CPU.
///
/// A GPU that is listed but cannot be opened is passed over, and so is one that software imitates.
/// [`Backend::device`] tells what was taken.
pub fn open() -> Result<Box<dyn Backend>, Error> {
    kind::first_to_open(|kind| kind.open(0), drop).map(|(_, backend)| backend)
}
