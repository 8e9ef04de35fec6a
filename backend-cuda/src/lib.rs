//! Renders on NVIDIA GPUs. It needs the driver, which is loaded at run time, and no toolkit.
#![allow(unsafe_code, reason = "this crate is the boundary to the CUDA driver")]

mod device;
mod driver;
mod instrument;
mod module;

pub use device::Cuda;
pub use driver::{details, pci_address};
use flamewright_engine::gpu::{Gpu, Restricted, Restrictions};
use flamewright_engine::{Backend, DeviceInfo, Error};
pub use module::{ptx, with_settings};

/// The GPUs that CUDA shows, or the reason why there are none.
pub fn devices() -> Result<Vec<DeviceInfo>, Error> {
    driver::devices()
}

/// Opens the GPU at `index` in [`devices`].
pub fn open(index: usize) -> Result<Box<dyn Backend>, Error> {
    open_restricted(index, Restrictions::default())
}

/// Opens the GPU at `index` as if it had lower limits.
pub fn open_restricted(
    index: usize,
    restrictions: Restrictions,
) -> Result<Box<dyn Backend>, Error> {
    let device = Restricted::new(Cuda::open(index)?, restrictions);
    Ok(Box::new(Gpu::new(device)?))
}
