//! The memory that deferred samples wait in.

use super::shape::Shape;
use crate::error::Error;
use crate::gpu::buffer::ReusedBuffer;
use crate::gpu::device::Device;
use crate::gpu::limits::Limits;
use crate::work::Work;

/// Gathering visits every cell, so it should find many samples for each. The log takes the first number of bytes for
/// each cell if that is a small part of the device's memory, and otherwise the second if that much is to spare.
const AMPLE_BYTES_PER_CELL: u64 = 1024;
const USEFUL_BYTES_PER_CELL: u64 = 64;
/// A cell and its share of the exposure take at most about this much.
const RENDER_BYTES_PER_CELL: u64 = 48;
const MOST_BYTES: u64 = 2 << 30;
/// The most where the API does not tell how much memory the device has.
const MOST_BYTES_BLIND: u64 = 1 << 30;
/// A device that cannot spare this much does not defer.
const LEAST_USEFUL_BYTES: u64 = 1 << 16;

pub struct Log<D: Device> {
    /// The segments that the iteration kernel writes.
    pub segments: ReusedBuffer<D>,
    /// With two levels, the tiles' queues.
    pub queues: ReusedBuffer<D>,
    pub segment_bytes: u64,
    pub queue_bytes: u64,
    /// The memory that the log may take its share of.
    pub memory: Option<u64>,
}

impl<D: Device> Log<D> {
    pub fn new(memory: Option<u64>) -> Self {
        Self {
            segments: ReusedBuffer::named("log"),
            queues: ReusedBuffer::named("queues"),
            segment_bytes: 0,
            queue_bytes: 0,
            memory,
        }
    }

    /// The most that the log takes for this work.
    pub fn peak_bytes(&self, work: &Work, limits: &Limits) -> u64 {
        let cells = work.grid.cells();
        let allowed = self.memory.map_or(MOST_BYTES_BLIND, |memory| {
            let spare = memory.saturating_sub(RENDER_BYTES_PER_CELL * cells) / 2;
            (USEFUL_BYTES_PER_CELL * cells)
                .min(spare)
                .clamp(memory / 16, memory / 4)
        });
        // Two words a sample, and as much again in slack and queues, hold the whole render.
        let whole = (16 * work.iterations).next_power_of_two().max(1 << 20);
        let wanted = (AMPLE_BYTES_PER_CELL * cells).clamp(MOST_BYTES / 16, MOST_BYTES);
        wanted.min(whole).min(allowed).min(limits.buffer_bytes)
    }

    /// Takes the memory for deferring, or as much of it as the device has left. False if that is next to none.
    pub fn reserve(&mut self, device: &mut D, work: &Work, shape: &Shape) -> Result<bool, Error> {
        let mut bytes = self.peak_bytes(work, &device.limits());
        while bytes >= LEAST_USEFUL_BYTES {
            // Splitting has no fixed cost, so the queues get three quarters.
            let queue_bytes = if shape.has_two_levels() {
                bytes / 64 * 48
            } else {
                0
            };
            match self.resize(device, bytes / 16 * 16 - queue_bytes, queue_bytes) {
                Err(Error::Limit(_)) => bytes /= 2,
                resized => return resized.map(|()| true),
            }
        }
        self.release(device).map(|()| false)
    }

    /// Gives back the memory. Direct accumulation never touches the log, but its kernel must still bind a buffer.
    pub fn release(&mut self, device: &mut D) -> Result<(), Error> {
        self.resize(device, 0, 0)
    }

    fn resize(
        &mut self,
        device: &mut D,
        segment_bytes: u64,
        queue_bytes: u64,
    ) -> Result<(), Error> {
        (self.segment_bytes, self.queue_bytes) = (segment_bytes, queue_bytes);
        self.segments.reserve(device, segment_bytes)?;
        self.queues.reserve(device, queue_bytes).map(drop)
    }
}
