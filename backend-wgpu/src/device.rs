//! A wgpu device as the engine's [`Device`]. Each command is a submission of its own, which keeps them short.

use std::ops::Range;
use std::sync::{Arc, OnceLock, mpsc};

use flamewright_engine::backend::nth_device;
use flamewright_engine::gpu::{Device, Limits, Pass, Restrictions};
use flamewright_engine::{DeviceInfo, Error};
use wgpu::{Buffer, BufferUsages, ErrorFilter, Features};

use crate::adapter;
use crate::memory::Budget;
use crate::pipelines::{Kernel, Pipelines};
use crate::receipts::Receipts;
use crate::shader;

/// More than any pass's arguments take.
const ARGUMENT_BYTES: u64 = 256;
/// A longer read goes in pieces of this size.
const STAGING_BYTES: u64 = 16 << 20;

/// What the lab's kernels use where an adapter has it.
const LAB_FEATURES: Features = Features::SHADER_INT64
    .union(Features::SHADER_F64)
    .union(Features::SUBGROUP)
    .union(Features::TIMESTAMP_QUERY);

pub struct Wgpu {
    info: DeviceInfo,
    limits: Limits,
    pipelines: Pipelines,
    arguments: Buffer,
    /// A piece that is being read, and after it the counter of receipts.
    staging: Buffer,
    pub(crate) receipts: Receipts,
    /// Whether the adapter's timestamps have been seen to work.
    pub(crate) has_timestamps: bool,
    /// The first error that wgpu reported outside a scope, which would otherwise have been a panic.
    failure: Arc<OnceLock<String>>,
    pub(crate) queue: wgpu::Queue,
    pub(crate) device: wgpu::Device,
    adapter: wgpu::Adapter,
}

fn failed(error: impl std::fmt::Display) -> Error {
    Error::Device(format!("wgpu failed: {error}"))
}

pub fn buffer(device: &wgpu::Device, label: &str, size: u64, usage: BufferUsages) -> Buffer {
    let usage = usage | BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor {
        label: Some(label),
        size,
        usage,
        mapped_at_creation: false,
    })
}

impl Wgpu {
    /// Opens an adapter with those of its optional features that help and that `restrictions` allow.
    pub fn open(index: usize, restrictions: Restrictions) -> Result<Self, Error> {
        Self::open_with(index, shader::useful_features(restrictions))
    }

    pub fn open_for_experiments(index: usize) -> Result<Self, Error> {
        let mut opened = Self::open_with(index, LAB_FEATURES)?;
        opened.has_timestamps = opened.timestamps_work()?;
        Ok(opened)
    }

    fn open_with(index: usize, wanted: Features) -> Result<Self, Error> {
        let (info, adapter) = nth_device(adapter::all()?, index)?;
        let descriptor = wgpu::DeviceDescriptor {
            label: Some("flamewright"),
            required_features: adapter.features() & wanted,
            required_limits: adapter.limits(),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) =
            pollster::block_on(adapter.request_device(&descriptor)).map_err(|error| {
                Error::Unavailable(format!("{} cannot be opened: {error}", info.name))
            })?;
        log::debug!("{} is used with {}", info.name, device.features());
        let failure = Arc::new(OnceLock::new());
        let [on_error, on_loss] = [failure.clone(), failure.clone()];
        device.on_uncaptured_error(Arc::new(move |error| drop(on_error.set(error.to_string()))));
        device.set_device_lost_callback(move |_, message| {
            drop(on_loss.set(format!("the device was lost: {message}")))
        });
        Ok(Self {
            info,
            limits: adapter::limits(&adapter, device.features()),
            pipelines: Pipelines::new(device.clone()),
            arguments: buffer(&device, "arguments", ARGUMENT_BYTES, BufferUsages::UNIFORM),
            staging: buffer(
                &device,
                "staging",
                STAGING_BYTES + Receipts::BYTES,
                BufferUsages::MAP_READ,
            ),
            receipts: Receipts::new(&device),
            has_timestamps: false,
            failure,
            queue,
            device,
            adapter,
        })
    }

    pub(crate) fn bind_group(
        &self,
        kernel: &Kernel,
        arguments: &Buffer,
        buffers: &[&Buffer],
    ) -> wgpu::BindGroup {
        let entries: Vec<_> = (0..)
            .zip([arguments].into_iter().chain(buffers.iter().copied()))
            .map(|(binding, buffer)| wgpu::BindGroupEntry {
                binding,
                resource: buffer.as_entire_binding(),
            })
            .collect();
        let layout = &kernel.pipeline.get_bind_group_layout(0);
        self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some(kernel.name),
            layout,
            entries: &entries,
        })
    }

    pub(crate) fn health(&self) -> Result<(), Error> {
        self.failure
            .get()
            .map_or(Ok(()), |failure| Err(failed(failure)))
    }

    pub(crate) fn submit(
        &self,
        record: impl FnOnce(&mut wgpu::CommandEncoder),
    ) -> Result<(), Error> {
        let mut encoder = self.encoder();
        record(&mut encoder);
        self.finish(encoder)
    }

    pub(crate) fn encoder(&self) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&Default::default())
    }

    pub(crate) fn finish(&self, encoder: wgpu::CommandEncoder) -> Result<(), Error> {
        self.queue.submit([encoder.finish()]);
        self.health()
    }
}

impl Device for Wgpu {
    type Buffer = Buffer;
    type Kernel = Kernel;

    fn info(&self) -> &DeviceInfo {
        &self.info
    }

    fn limits(&self) -> Limits {
        self.limits
    }

    fn allocate(&mut self, label: &'static str, bytes: u64) -> Result<Buffer, Error> {
        // Buffers that were dropped are freed only once the device is seen to be done with them.
        self.wait()?;
        if let Some(free) = Budget::shortage(&self.adapter, bytes) {
            let reason = format!("{} has {} MiB left", self.info.name, free >> 20);
            return Err(Error::out_of_memory(bytes, reason));
        }
        let scope = self.device.push_error_scope(ErrorFilter::OutOfMemory);
        let buffer = buffer(
            &self.device,
            label,
            bytes,
            BufferUsages::STORAGE | BufferUsages::COPY_SRC,
        );
        match pollster::block_on(scope.pop()) {
            Some(_) => Err(Error::out_of_memory(
                bytes,
                format!("{} has less left", self.info.name),
            )),
            None => self.health().map(|()| buffer),
        }
    }

    fn clear(&mut self, buffer: &Buffer, bytes: Range<u64>) -> Result<(), Error> {
        self.submit(|encoder| {
            encoder.clear_buffer(buffer, bytes.start, Some(bytes.end - bytes.start))
        })
    }

    fn write(&mut self, buffer: &Buffer, offset: u64, bytes: &[u8]) -> Result<(), Error> {
        self.queue.write_buffer(buffer, offset, bytes);
        self.health()
    }

    fn read(&mut self, buffer: &Buffer, offset: u64, bytes: &mut [u8]) -> Result<(), Error> {
        for (offset, piece) in (offset..)
            .step_by(STAGING_BYTES as usize)
            .zip(bytes.chunks_mut(STAGING_BYTES as usize))
        {
            let length = piece.len() as u64;
            let mut encoder = self.encoder();
            // With a receipt of its own, a copy that failed cannot pass for the one before it.
            self.receipts
                .sign(encoder.begin_compute_pass(&Default::default()));
            encoder.copy_buffer_to_buffer(buffer, offset, &self.staging, 0, length);
            encoder.copy_buffer_to_buffer(
                &self.receipts.counter,
                0,
                &self.staging,
                length,
                Receipts::BYTES,
            );
            self.finish(encoder)?;
            let length = length + Receipts::BYTES;
            let (sender, mapped) = mpsc::channel();
            self.staging
                .map_async(wgpu::MapMode::Read, ..length, move |result| {
                    drop(sender.send(result))
                });
            self.wait()?;
            mapped.recv().map_err(failed)?.map_err(failed)?;
            let staged = self.staging.get_mapped_range(..length).map_err(failed)?;
            let (content, receipts) = staged.split_at(piece.len());
            piece.copy_from_slice(content);
            if receipts != self.receipts.expected.to_ne_bytes() {
                let _ = self
                    .failure
                    .set("the GPU gave up some of its work, after a fault or a reset".into());
            }
            drop(staged);
            self.staging.unmap();
            self.health()?;
        }
        Ok(())
    }

    fn wait(&mut self) -> Result<(), Error> {
        // Polling a lost device panics.
        let poll =
            std::panic::AssertUnwindSafe(|| self.device.poll(wgpu::PollType::wait_indefinitely()));
        let polled = std::panic::catch_unwind(poll);
        self.health()?;
        polled
            .map_err(|_| failed("the device was lost"))?
            .map(drop)
            .map_err(failed)
    }

    fn kernel(&mut self, pass: Pass) -> Result<Kernel, Error> {
        let kernel = self.pipelines.get(&pass);
        self.health().map(|()| kernel)
    }

    fn prepare(&mut self, pass: Pass) -> bool {
        self.pipelines.prepare(&pass)
    }

    fn resident_blocks(&self, _: &Kernel) -> Option<u32> {
        None
    }

    fn launch(
        &mut self,
        kernel: &Kernel,
        blocks: [u32; 2],
        arguments: &[u8],
        buffers: &[&Buffer],
    ) -> Result<(), Error> {
        self.queue.write_buffer(&self.arguments, 0, arguments);
        let group = self.bind_group(kernel, &self.arguments, buffers);
        let mut encoder = self.encoder();
        let mut pass = encoder.begin_compute_pass(&wgpu::ComputePassDescriptor {
            label: Some(kernel.name),
            timestamp_writes: None,
        });
        pass.set_pipeline(&kernel.pipeline);
        pass.set_bind_group(0, &group, &[]);
        pass.dispatch_workgroups(blocks[0], blocks[1], 1);
        self.receipts.sign(pass);
        self.finish(encoder)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs an adapter"]
    fn with_an_adapter_a_pass_that_never_ran_fails_the_device() {
        let mut device = Wgpu::open(0, Restrictions::default()).unwrap();
        let (buffer, mut read) = (device.allocate("test", 4).unwrap(), [0; 4]);
        device.write(&buffer, 0, b"kept").unwrap();
        device.read(&buffer, 0, &mut read).unwrap();
        assert_eq!(&read, b"kept");

        let mut never_submitted = device.encoder();
        device
            .receipts
            .sign(never_submitted.begin_compute_pass(&Default::default()));
        let error = device.read(&buffer, 0, &mut read).unwrap_err();
        assert!(
            matches!(&error, Error::Device(reason) if reason.contains("gave up")),
            "{error}"
        );
        assert!(device.wait().is_err());
    }
}
