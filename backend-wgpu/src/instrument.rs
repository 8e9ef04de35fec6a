//! The lab's kernels, timed by timestamps around one compute pass.

use std::time::Instant;

use flamewright_engine::Error;
use flamewright_engine::gpu::{Abilities, Code, Device, Instrument, Step};
use wgpu::{
    BindingType, BufferBindingType, BufferUsages, CommandEncoder, ComputePass, Features, QuerySet,
};

use crate::device::{Wgpu, buffer};
use crate::pipelines::{Kernel, compile};

impl Instrument for Wgpu {
    fn abilities(&self) -> Abilities {
        let (features, info) = (self.device.features(), self.device.adapter_info());
        Abilities {
            int64: features.contains(Features::SHADER_INT64),
            float64: features.contains(Features::SHADER_F64),
            subgroup: features
                .contains(Features::SUBGROUP)
                .then_some([info.subgroup_min_size, info.subgroup_max_size]),
            timestamps: self.has_timestamps,
            introspection: false,
            block_threads: self.limits().block_threads,
            block_shared_bytes: self.limits().block_shared_bytes,
            grid_blocks: self.device.limits().max_compute_workgroups_per_dimension,
        }
    }

    /// The layout is spelled out, because the kernels of one file share their bindings and need not use them all.
    fn compile(&mut self, code: &Code) -> Result<Kernel, Error> {
        let entry = |binding| {
            let ty = if binding == 0 {
                BufferBindingType::Uniform
            } else {
                BufferBindingType::Storage { read_only: false }
            };
            let ty = BindingType::Buffer {
                ty,
                has_dynamic_offset: false,
                min_binding_size: None,
            };
            wgpu::BindGroupLayoutEntry {
                binding,
                visibility: wgpu::ShaderStages::COMPUTE,
                ty,
                count: None,
            }
        };
        let entries: Vec<_> = (0..=code.buffers).map(entry).collect();
        let group = self
            .device
            .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
                label: Some("experiment"),
                entries: &entries,
            });
        let descriptor = wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&group)],
            ..Default::default()
        };
        let settings = code
            .settings
            .iter()
            .copied()
            .chain([("THREADS", code.threads)]);
        let source = (
            code.name,
            code.wgsl.clone() + &crate::shader::constants(settings),
        );
        let pipeline = compile(
            &self.device,
            &source,
            Some(&self.device.create_pipeline_layout(&descriptor)),
        );
        self.health().map(|()| pipeline)
    }

    /// wgpu puts a barrier between two steps only if they share a buffer, so nothing more is needed for `together`.
    fn time(&mut self, steps: &[Step<Self>], _together: bool) -> Result<f64, Error> {
        let group = |step: &Step<Self>| {
            let arguments = buffer(&self.device, "arguments", 16, BufferUsages::UNIFORM);
            self.queue.write_buffer(
                &arguments,
                0,
                step.arguments.map(u32::to_ne_bytes).as_flattened(),
            );
            self.bind_group(step.kernel, &arguments, &step.buffers)
        };
        let groups: Vec<_> = steps.iter().map(group).collect();
        let queries = self.has_timestamps.then(|| self.queries());
        self.submit(|_| ())?;
        self.wait()?;

        let started = Instant::now();
        self.submit(|encoder| {
            let mut pass = timed_pass(encoder, queries.as_ref());
            for (step, group) in steps.iter().zip(&groups) {
                pass.set_pipeline(&step.kernel.pipeline);
                pass.set_bind_group(0, group, &[]);
                pass.dispatch_workgroups(step.blocks, 1, 1);
            }
        })?;
        self.wait()?;
        let by_host = started.elapsed().as_secs_f64();
        let by_device = queries
            .map(|queries| self.seconds_between(&queries))
            .transpose()?;
        Ok(by_device.flatten().unwrap_or(by_host))
    }
}

impl Wgpu {
    /// Whether the adapter has timestamps and really writes them. Under macOS 26 they are all zero.
    pub(crate) fn timestamps_work(&mut self) -> Result<bool, Error> {
        if !self.device.features().contains(Features::TIMESTAMP_QUERY) {
            return Ok(false);
        }
        let (queries, mut encoder) = (self.queries(), self.encoder());
        self.receipts.sign(timed_pass(&mut encoder, Some(&queries)));
        self.finish(encoder)?;
        self.wait()?;
        Ok(self.seconds_between(&queries)?.is_some())
    }

    fn queries(&self) -> QuerySet {
        self.device.create_query_set(&wgpu::QuerySetDescriptor {
            label: Some("experiment"),
            ty: wgpu::QueryType::Timestamp,
            count: 2,
        })
    }

    /// The time between two timestamps, or `None` if they cannot be right.
    fn seconds_between(&mut self, queries: &QuerySet) -> Result<Option<f64>, Error> {
        let usage = BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC;
        let stamps = buffer(&self.device, "timestamps", 16, usage);
        self.submit(|encoder| encoder.resolve_query_set(queries, 0..2, &stamps, 0))?;
        let mut ticks = [[0; 8]; 2];
        self.read(&stamps, 0, ticks.as_flattened_mut())?;
        let [start, end] = ticks.map(u64::from_ne_bytes);
        let tick = f64::from(self.queue.get_timestamp_period()) / 1e9;
        Ok((0 < start && start < end).then(|| (end - start) as f64 * tick))
    }
}

fn timed_pass<'a>(encoder: &'a mut CommandEncoder, queries: Option<&QuerySet>) -> ComputePass<'a> {
    encoder.begin_compute_pass(&wgpu::ComputePassDescriptor {
        label: Some("experiment"),
        timestamp_writes: queries.map(|query_set| wgpu::ComputePassTimestampWrites {
            query_set,
            beginning_of_pass_write_index: Some(0),
            end_of_pass_write_index: Some(1),
        }),
    })
}
