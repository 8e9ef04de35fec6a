//! The little that differs between GPU APIs.

use std::ops::Range;
use std::time::Instant;

use super::limits::Limits;
use super::pass::Pass;
use crate::device_info::DeviceInfo;
use crate::error::Error;

/// One GPU. Commands take effect in the order given; only `read` and `wait` wait for them.
pub trait Device: Send {
    type Buffer: Send;
    type Kernel: Send;

    fn info(&self) -> &DeviceInfo;

    fn limits(&self) -> Limits;

    /// Makes a buffer with any content. `label` names it in debuggers and in the API's messages.
    ///
    /// Sizes and offsets here and below are multiples of four bytes.
    fn allocate(&mut self, label: &'static str, bytes: u64) -> Result<Self::Buffer, Error>;

    fn clear(&mut self, buffer: &Self::Buffer, bytes: Range<u64>) -> Result<(), Error>;

    fn write(&mut self, buffer: &Self::Buffer, offset: u64, bytes: &[u8]) -> Result<(), Error>;

    fn read(&mut self, buffer: &Self::Buffer, offset: u64, bytes: &mut [u8]) -> Result<(), Error>;

    /// Returns when all commands so far are done.
    fn wait(&mut self) -> Result<(), Error>;

    /// Compiles a pass, or finds it among those compiled lately.
    fn kernel(&mut self, pass: Pass) -> Result<Self::Kernel, Error>;

    /// Whether `kernel` would give the pass without a long wait. If not, it is being compiled in the background.
    fn prepare(&mut self, _pass: Pass) -> bool {
        true
    }

    /// How many blocks of a kernel the whole device runs at once, where the API tells.
    fn resident_blocks(&self, kernel: &Self::Kernel) -> Option<u32>;

    /// The buffers stand in the order of the kernel's parameters, and are as large as `arguments` makes it assume.
    fn launch(
        &mut self,
        kernel: &Self::Kernel,
        blocks: [u32; 2],
        arguments: &[u8],
        buffers: &[&Self::Buffer],
    ) -> Result<(), Error>;
}

/// Runs `launches`. At the log level `trace` it also waits for them, and logs how long they took under `name`.
pub(super) fn traced<D: Device>(
    device: &mut D,
    name: &str,
    launches: impl FnOnce(&mut D) -> Result<(), Error>,
) -> Result<(), Error> {
    if !log::log_enabled!(log::Level::Trace) {
        return launches(device);
    }
    device.wait()?;
    let started = Instant::now();
    launches(device)?;
    device.wait()?;
    log::trace!("{name} took {} µs", started.elapsed().as_micros());
    Ok(())
}
