//! Renders on any GPU that Vulkan, Metal or DirectX 12 drives. It needs none of wgpu's optional features.

mod adapter;
mod device;
mod instrument;
mod memory;
mod pipelines;
mod receipts;
mod shader;

pub use adapter::{card, details, f64_support};
pub use device::Wgpu;
use flamewright_engine::gpu::{Gpu, Restricted, Restrictions};
use flamewright_engine::{Backend, DeviceInfo, Error};
pub use shader::{useful_features, wgsl};

/// The adapters that wgpu shows, the most promising first, or the reason why there are none.
pub fn devices() -> Result<Vec<DeviceInfo>, Error> {
    Ok(adapter::all()?.into_iter().map(|(info, _)| info).collect())
}

/// Opens the adapter at `index` in [`devices`].
pub fn open(index: usize) -> Result<Box<dyn Backend>, Error> {
    open_restricted(index, Restrictions::default())
}

/// Opens the adapter at `index` as if it had lower limits and fewer features.
pub fn open_restricted(
    index: usize,
    restrictions: Restrictions,
) -> Result<Box<dyn Backend>, Error> {
    let device = Restricted::new(Wgpu::open(index, restrictions)?, restrictions);
    Ok(Box::new(Gpu::new(device)?))
}
