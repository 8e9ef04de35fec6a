//! Compiles passes, now or in the background, and keeps those used lately. Errors go to the device's handler.

use std::num::NonZeroUsize;
use std::thread::JoinHandle;

use flamewright_engine::gpu::Pass;
use lru::LruCache;
use wgpu::{ComputePipeline, Device};

use crate::shader;

/// A film needs a few for each of its flames.
const KEPT: NonZeroUsize = NonZeroUsize::new(256).unwrap();

/// An entry point and its WGSL.
type Source = (&'static str, String);

pub struct Pipelines {
    device: Device,
    ready: LruCache<Source, ComputePipeline>,
    compiling: Option<JoinHandle<(Source, ComputePipeline)>>,
}

impl Pipelines {
    pub fn new(device: Device) -> Self {
        Self {
            device,
            ready: LruCache::new(KEPT),
            compiling: None,
        }
    }

    pub fn get(&mut self, pass: &Pass) -> ComputePipeline {
        let source = self.source(pass);
        self.ready
            .get_or_insert_ref(&source, || compile(&self.device, &source, None))
            .clone()
    }

    /// Whether the pass is ready. If not, it is compiled in the background as soon as no other is.
    pub fn prepare(&mut self, pass: &Pass) -> bool {
        match self
            .compiling
            .take_if(|thread| thread.is_finished())
            .map(JoinHandle::join)
        {
            Some(Ok((source, pipeline))) => drop(self.ready.put(source, pipeline)),
            Some(Err(panic)) => std::panic::resume_unwind(panic),
            None => (),
        }
        let source = self.source(pass);
        let ready = self.ready.contains(&source);
        if !ready && self.compiling.is_none() {
            let device = self.device.clone();
            self.compiling = Some(std::thread::spawn(move || {
                let pipeline = compile(&device, &source, None);
                (source, pipeline)
            }));
        }
        ready
    }

    fn source(&self, pass: &Pass) -> Source {
        (pass.name(), shader::wgsl(pass, self.device.features()))
    }
}

impl Drop for Pipelines {
    /// A process that exits while a thread is in the driver may crash.
    fn drop(&mut self) {
        self.compiling.take().map(JoinHandle::join);
    }
}

/// Without a layout, the kernel's bindings are those that it uses.
pub fn compile(
    device: &Device,
    (name, wgsl): &Source,
    layout: Option<&wgpu::PipelineLayout>,
) -> ComputePipeline {
    let source = wgpu::ShaderModuleDescriptor {
        label: Some(name),
        source: wgpu::ShaderSource::Wgsl(wgsl.into()),
    };
    #[allow(
        unsafe_code,
        reason = "checks in the inner loop cost much of its speed"
    )]
    // SAFETY: the passes check every index that depends on a flame's numbers or on keys, and all their loops end. Generated
    // code reads only its own record, at constant offsets, and each of its loops counts down from a constant number of
    // rounds, whatever else its body does.
    let module = unsafe {
        device.create_shader_module_trusted(source, wgpu::ShaderRuntimeChecks::unchecked())
    };
    device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: Some(name),
        layout,
        module: &module,
        entry_point: Some(name),
        compilation_options: wgpu::PipelineCompilationOptions {
            constants: &[],
            zero_initialize_workgroup_memory: false,
        },
        cache: None,
    })
}
