//! Device buffers that outlast a render, because allocating is slow.

use super::device::Device;
use crate::error::{Error, not_started};

/// A buffer that is kept from one render to the next, unless it is too small or much too large.
pub struct ReusedBuffer<D: Device> {
    label: &'static str,
    held: Option<(D::Buffer, u64)>,
}

impl<D: Device> ReusedBuffer<D> {
    /// A buffer that has no memory yet.
    pub const fn named(label: &'static str) -> Self {
        Self { label, held: None }
    }

    /// Makes sure of `bytes`. The content is lost only if they are not what was last asked for.
    pub fn reserve(&mut self, device: &mut D, bytes: u64) -> Result<&D::Buffer, Error> {
        let bytes = bytes.max(16).next_multiple_of(16);
        let suits = |&(_, held): &(_, u64)| (bytes..=(2 * bytes).max(1 << 20)).contains(&held);
        if !self.held.as_ref().is_some_and(suits) {
            self.release();
            let limit = device.limits().buffer_bytes;
            if bytes > limit {
                let reason = format!("this device allows {} MiB in one piece", limit >> 20);
                return Err(Error::out_of_memory(bytes, reason));
            }
            self.held = Some((device.allocate(self.label, bytes)?, bytes));
        }
        self.get()
    }

    pub fn release(&mut self) {
        self.held = None;
    }

    pub fn zero(&mut self, device: &mut D, bytes: u64) -> Result<(), Error> {
        let buffer = self.reserve(device, bytes)?;
        device.clear(buffer, 0..bytes)
    }

    pub fn fill<T: bytemuck::Pod>(
        &mut self,
        device: &mut D,
        content: &[T],
    ) -> Result<&D::Buffer, Error> {
        let buffer = self.reserve(device, size_of_val(content) as u64)?;
        if !content.is_empty() {
            device.write(buffer, 0, bytemuck::cast_slice(content))?;
        }
        Ok(buffer)
    }

    pub fn get(&self) -> Result<&D::Buffer, Error> {
        self.held
            .as_ref()
            .map(|(buffer, _)| buffer)
            .ok_or_else(not_started)
    }
}

/// Reads `count` values that start `offset` bytes into a buffer.
pub fn read_values<D: Device, T: bytemuck::Pod>(
    device: &mut D,
    buffer: &D::Buffer,
    offset: u64,
    count: usize,
) -> Result<Vec<T>, Error> {
    let mut values = vec![T::zeroed(); count];
    device.read(buffer, offset, bytemuck::cast_slice_mut(&mut values))?;
    Ok(values)
}
