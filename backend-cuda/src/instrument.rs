//! The lab's kernels, timed by events.

use std::sync::Arc;

use cudarc::driver::sys::CUevent_flags;
use flamewright_engine::Error;
use flamewright_engine::gpu::{Abilities, Code, Device, Instrument, Step};

use crate::device::{Cuda, Kernel};
use crate::driver::failed;
use crate::module::{Module, with_settings};

/// The whole PTX of one of the lab's kernels.
fn lab_ptx(code: &Code) -> String {
    with_settings(
        code.ptx,
        code.settings
            .iter()
            .copied()
            .chain([("THREADS", code.threads)]),
    )
}

impl Instrument for Cuda {
    fn abilities(&self) -> Abilities {
        Abilities {
            int64: true,
            float64: true,
            subgroup: Some([32; 2]),
            timestamps: true,
            introspection: true,
            block_threads: self.limits().block_threads,
            block_shared_bytes: self.limits().block_shared_bytes,
            grid_blocks: i32::MAX as u32,
        }
    }

    fn compile(&mut self, code: &Code) -> Result<Kernel, Error> {
        self.bind()?;
        self.function(
            Arc::new(Module::load(&self.context, &lab_ptx(code))?),
            code.name,
            code.threads,
            0,
        )
    }

    fn time(&mut self, steps: &[Step<Self>], together: bool) -> Result<f64, Error> {
        let main = self.context.default_stream();
        let event = || {
            self.context
                .new_event(Some(CUevent_flags::CU_EVENT_BLOCKING_SYNC))
                .map_err(failed)
        };
        let (start, end) = (event()?, event()?);
        let stream = |_| {
            if together {
                self.context.new_stream()
            } else {
                Ok(main.clone())
            }
        };
        let streams = steps
            .iter()
            .map(stream)
            .collect::<Result<Vec<_>, _>>()
            .map_err(failed)?;
        start.record(&main).map_err(failed)?;
        for (step, stream) in steps.iter().zip(&streams) {
            together
                .then(|| stream.wait(&start))
                .transpose()
                .map_err(failed)?;
            let arguments = step.arguments.map(u32::to_ne_bytes);
            self.launch_on(
                stream.cu_stream(),
                step.kernel,
                [step.blocks, 1],
                arguments.as_flattened(),
                &step.buffers,
            )?;
        }
        streams
            .iter()
            .filter(|_| together)
            .try_for_each(|stream| main.join(stream))
            .map_err(failed)?;
        end.record(&main).map_err(failed)?;
        Ok(f64::from(start.elapsed_ms(&end).map_err(failed)?) / 1e3)
    }
}
