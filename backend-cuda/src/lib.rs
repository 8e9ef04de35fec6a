//! Renders on NVIDIA GPUs. It needs the driver, which is loaded at run time, and no toolkit.
#![allow(unsafe_code, reason = "this crate is the boundary to the CUDA driver")]
#![warn(missing_docs)]

#[doc(hidden)]
mod device;
mod driver;
mod instrument;
#[doc(hidden)]
mod module;

use flamewright_engine::gpu::Gpu;
use flamewright_engine::{Backend, DeviceInfo, Error};

#[doc(hidden)]
pub use {device::Cuda, driver::pci_address, module::ptx, module::with_settings};

/// The GPUs that CUDA shows, or the reason why there are none.
pub fn devices() -> Result<Vec<DeviceInfo>, Error> {
    driver::devices()
}

/// Opens the GPU at `index` in [`devices`].
pub fn open(index: usize) -> Result<Box<dyn Backend>, Error> {
    Ok(Box::new(Gpu::new(Cuda::open(index)?)?))
}
