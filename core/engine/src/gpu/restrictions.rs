//! Makes a device act like a smaller one, so that tests and benchmarks can take the paths that small GPUs take.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde::{Deserialize, Serialize};

use super::device::Device;
use super::limits::Limits;
use super::pass::Pass;
use crate::device_info::DeviceInfo;
use crate::error::Error;

/// Limits to hold a GPU to. A limit above the GPU's own changes nothing, and the default restricts nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Restrictions {
    /// Shared memory of one block.
    pub shared_bytes: Option<u32>,
    /// Size of the largest buffer, which wgpu calls a binding.
    pub buffer_bytes: Option<u64>,
    /// Device memory in all.
    pub memory: Option<u64>,
    /// Keeps wgpu from using 64-bit atomics. CUDA uses them regardless, because every CUDA device has them.
    pub without_atomics64: bool,
    /// Keeps wgpu from using any optional feature, 64-bit atomics included.
    pub without_features: bool,
}

impl Restrictions {
    /// The limits of a typical laptop GPU.
    pub const SMALL_GPU: Self = Self {
        shared_bytes: Some(32 << 10),
        buffer_bytes: Some(2 << 30),
        memory: Some(4 << 30),
        without_atomics64: true,
        without_features: false,
    };
}

/// A device that reports lower limits than it has, and refuses what exceeds them.
pub struct Restricted<D> {
    device: D,
    info: DeviceInfo,
    limits: Limits,
    /// Bytes of all buffers that are alive.
    allocated: Arc<AtomicU64>,
}

/// A buffer whose bytes count as allocated until it is dropped.
pub struct CountedBuffer<B> {
    buffer: B,
    bytes: u64,
    allocated: Arc<AtomicU64>,
}

impl<B> Drop for CountedBuffer<B> {
    fn drop(&mut self) {
        self.allocated.fetch_sub(self.bytes, Relaxed);
    }
}

impl<D: Device> Restricted<D> {
    pub fn new(device: D, restrictions: Restrictions) -> Self {
        let (mut info, mut limits) = (device.info().clone(), device.limits());
        info.memory = info.memory.into_iter().chain(restrictions.memory).min();
        limits.block_shared_bytes = limits
            .block_shared_bytes
            .min(restrictions.shared_bytes.unwrap_or(u32::MAX));
        limits.buffer_bytes = limits
            .buffer_bytes
            .min(restrictions.buffer_bytes.unwrap_or(u64::MAX));
        Self {
            device,
            info,
            limits,
            allocated: Arc::default(),
        }
    }
}

impl<D: Device> Device for Restricted<D> {
    type Buffer = CountedBuffer<D::Buffer>;
    type Kernel = D::Kernel;

    fn info(&self) -> &DeviceInfo {
        &self.info
    }

    fn limits(&self) -> Limits {
        self.limits
    }

    fn allocate(&mut self, label: &'static str, bytes: u64) -> Result<Self::Buffer, Error> {
        let left = self.info.memory.unwrap_or(u64::MAX) - self.allocated.load(Relaxed);
        if bytes > left {
            let reason = format!("{} has {} MiB left", self.info.name, left >> 20);
            return Err(Error::out_of_memory(bytes, reason));
        }
        let buffer = self.device.allocate(label, bytes)?;
        self.allocated.fetch_add(bytes, Relaxed);
        Ok(CountedBuffer {
            buffer,
            bytes,
            allocated: self.allocated.clone(),
        })
    }

    fn clear(&mut self, buffer: &Self::Buffer, bytes: Range<u64>) -> Result<(), Error> {
        self.device.clear(&buffer.buffer, bytes)
    }

    fn write(&mut self, buffer: &Self::Buffer, offset: u64, bytes: &[u8]) -> Result<(), Error> {
        self.device.write(&buffer.buffer, offset, bytes)
    }

    fn read(&mut self, buffer: &Self::Buffer, offset: u64, bytes: &mut [u8]) -> Result<(), Error> {
        self.device.read(&buffer.buffer, offset, bytes)
    }

    fn wait(&mut self) -> Result<(), Error> {
        self.device.wait()
    }

    fn kernel(&mut self, pass: Pass) -> Result<Self::Kernel, Error> {
        let (needed, most) = (pass.shared_bytes(), self.limits.block_shared_bytes);
        if needed > most {
            return Err(Error::Limit(format!(
                "the kernel {} needs {needed} bytes of shared memory, and the device has {most}",
                pass.name()
            )));
        }
        self.device.kernel(pass)
    }

    fn prepare(&mut self, pass: Pass) -> bool {
        self.device.prepare(pass)
    }

    fn resident_blocks(&self, kernel: &Self::Kernel) -> Option<u32> {
        self.device.resident_blocks(kernel)
    }

    fn launch(
        &mut self,
        kernel: &Self::Kernel,
        blocks: [u32; 2],
        arguments: &[u8],
        buffers: &[&Self::Buffer],
    ) -> Result<(), Error> {
        let buffers: Vec<_> = buffers.iter().map(|counted| &counted.buffer).collect();
        self.device.launch(kernel, blocks, arguments, &buffers)
    }
}
