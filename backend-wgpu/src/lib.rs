//! Renders on any GPU that Vulkan, Metal or DirectX 12 drives. It needs none of wgpu's optional features.
#![warn(missing_docs)]

#[doc(hidden)]
mod adapter;
#[doc(hidden)]
mod device;
mod instrument;
mod pipelines;
mod shader;

use flamewright_engine::gpu::Gpu;
use flamewright_engine::{Backend, DeviceInfo, Error};

#[doc(hidden)]
pub use {adapter::card, device::Wgpu};

/// The adapters that wgpu shows, the most promising first, or the reason why there are none.
pub fn devices() -> Result<Vec<DeviceInfo>, Error> {
    Ok(adapter::all()?.into_iter().map(|(info, _)| info).collect())
}

/// Opens the adapter at `index` in [`devices`].
pub fn open(index: usize) -> Result<Box<dyn Backend>, Error> {
    Ok(Box::new(Gpu::new(Wgpu::open(index, false)?)?))
}
