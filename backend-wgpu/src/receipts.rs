//! Proof that the device has really run its kernels.
//!
//! On Metal, wgpu takes a command buffer that has failed for one that has finished. So each compute pass ends with a
//! tiny kernel that adds one to a counter, and each read compares that counter with the passes that were recorded.

use wgpu::{BindGroup, Buffer, BufferUsages, ComputePass, Device};

use crate::device::buffer;
use crate::pipelines::{Kernel, compile};

const WGSL: &str = "@group(0) @binding(0) var<storage, read_write> passes: u32;
@compute @workgroup_size(1) fn receipt() { passes += 1u; }";

pub struct Receipts {
    kernel: Kernel,
    group: BindGroup,
    /// The passes that have run to their end, as one `u32`.
    pub counter: Buffer,
    /// The passes that have been recorded.
    pub expected: u32,
}

impl Receipts {
    pub const BYTES: u64 = 4;

    pub fn new(device: &Device) -> Self {
        let kernel = compile(device, &("receipt", WGSL.into()), None);
        let usage = BufferUsages::STORAGE | BufferUsages::COPY_SRC;
        let counter = buffer(device, "receipts", Self::BYTES, usage);
        let group = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some(kernel.name),
            layout: &kernel.pipeline.get_bind_group_layout(0),
            entries: &[wgpu::BindGroupEntry {
                binding: 0,
                resource: counter.as_entire_binding(),
            }],
        });
        Self {
            kernel,
            group,
            counter,
            expected: 0,
        }
    }

    /// Ends a pass. The receipt is in the same pass as the work, because each pass is a command buffer of Metal's.
    pub fn sign(&mut self, mut pass: ComputePass) {
        pass.set_pipeline(&self.kernel.pipeline);
        pass.set_bind_group(0, &self.group, &[]);
        pass.dispatch_workgroups(1, 1, 1);
        self.expected = self.expected.wrapping_add(1);
    }
}
