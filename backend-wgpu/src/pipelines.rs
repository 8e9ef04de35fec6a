//! Compiles passes, now or in the background, and keeps those used lately. Errors go to the device's handler.

use std::num::NonZeroUsize;
use std::thread::JoinHandle;
use std::time::Instant;

use flamewright_engine::gpu::Pass;
use lru::LruCache;
use wgpu::{ComputePipeline, Device};

use crate::shader;

/// A film needs a few kernels for each of its flames.
const KEPT: NonZeroUsize = NonZeroUsize::new(256).unwrap();

/// An entry point and its WGSL.
type Shader = (&'static str, String);

/// A compiled pass, with the name that labels its launches.
#[derive(Clone)]
pub struct Kernel {
    pub name: &'static str,
    pub pipeline: ComputePipeline,
}

pub struct Pipelines {
    device: Device,
    ready: LruCache<Shader, Kernel>,
    compiling: Option<JoinHandle<(Shader, Kernel)>>,
}

impl Pipelines {
    pub fn new(device: Device) -> Self {
        Self {
            device,
            ready: LruCache::new(KEPT),
            compiling: None,
        }
    }

    pub fn get(&mut self, pass: &Pass) -> Kernel {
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

    fn source(&self, pass: &Pass) -> Shader {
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
    (name, wgsl): &Shader,
    layout: Option<&wgpu::PipelineLayout>,
) -> Kernel {
    let started = Instant::now();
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
    let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: Some(name),
        layout,
        module: &module,
        entry_point: Some(name),
        compilation_options: wgpu::PipelineCompilationOptions {
            constants: &[],
            zero_initialize_workgroup_memory: false,
        },
        cache: None,
    });
    log::debug!("compiling {name} took {:.1?}", started.elapsed());
    Kernel { name, pipeline }
}
