//! A backend for any GPU: all that CUDA and wgpu have in common, over a [`Device`] that is all they do not.

mod backend;
mod buffer;
mod defer;
mod develop;
mod device;
mod histogram;
mod instrument;
mod iterate;
pub mod layout;
mod limits;
mod numbers;
mod pacer;
mod pass;
mod probe;
mod restrictions;
mod steer;
mod walkers;

pub use backend::Gpu;
pub use device::Device;
pub use instrument::{Abilities, Code, Instrument, Step};
pub use limits::{F64Support, Limits};
pub use pass::{BinRoom, Pass, SampleFormat};
pub use restrictions::{Restricted, Restrictions};

pub use crate::tuning::{Launch, Method, Tuning};
