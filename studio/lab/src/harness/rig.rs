//! A GPU of either backend, with its buffers and kernels known by number.

use flamewright_auto::BackendKind;
use flamewright_cuda::Cuda;
use flamewright_engine::gpu::{Abilities, Code, Instrument, Step};
use flamewright_wgpu::Wgpu;

use super::{Error, Target};

/// Mesa's software driver ends a kernel's loops after 65535 turns in all.
const SOFTWARE_TURNS: u64 = 60_000;
/// More would keep even a fast GPU from its desktop for seconds.
const MOST_TURNS: u64 = 1 << 25;

#[derive(Debug, Clone, Copy)]
pub struct BufferId(usize);
#[derive(Debug, Clone, Copy)]
pub struct KernelId(usize);

#[derive(Debug, Clone)]
pub struct Launch {
    pub kernel: KernelId,
    pub blocks: u32,
    pub arguments: [u32; 4],
    pub buffers: Vec<BufferId>,
}

pub trait Rig {
    fn abilities(&self) -> Abilities;

    /// Refuses a launch that the device cannot make, or in which each thread would loop for too many `turns`.
    fn allows(&self, blocks: u32, threads: u32, turns: u64) -> Result<(), Error>;

    /// So many words of zero.
    fn buffer(&mut self, words: usize) -> Result<BufferId, Error>;

    /// So that a kernel that writes nothing cannot pass on another's result.
    fn zero(&mut self, buffer: BufferId) -> Result<(), Error>;

    fn write(&mut self, buffer: BufferId, words: &[u32]) -> Result<(), Error>;

    fn read(&mut self, buffer: BufferId, words: usize) -> Result<Vec<u32>, Error>;

    /// Frees all buffers.
    fn release(&mut self);

    fn kernel(&mut self, code: &Code) -> Result<KernelId, Error>;

    /// Gives the seconds that the launches took, one after another or, if `together`, at once.
    fn run(&mut self, launches: &[Launch], together: bool) -> Result<f64, Error>;
}

struct Numbered<D: Instrument> {
    /// Each with its bytes.
    buffers: Vec<(D::Buffer, u64)>,
    kernels: Vec<D::Kernel>,
    device: D,
}

pub fn open_rig((kind, index): Target) -> Result<Option<Box<dyn Rig>>, Error> {
    fn boxed(device: impl Instrument + 'static) -> Option<Box<dyn Rig>> {
        Some(Box::new(Numbered {
            buffers: Vec::new(),
            kernels: Vec::new(),
            device,
        }))
    }
    Ok(match kind {
        BackendKind::Cuda => boxed(Cuda::open(index)?),
        BackendKind::Wgpu => boxed(Wgpu::open_for_experiments(index)?),
        BackendKind::Cpu => None,
    })
}

impl<D: Instrument> Rig for Numbered<D> {
    fn abilities(&self) -> Abilities {
        self.device.abilities()
    }

    fn allows(&self, blocks: u32, threads: u32, turns: u64) -> Result<(), Error> {
        let (abilities, info) = (self.abilities(), self.device.info());
        let limits = [
            (
                blocks.into(),
                abilities.grid_blocks.into(),
                "blocks in a grid",
            ),
            (
                threads.into(),
                abilities.block_threads.into(),
                "threads in a block",
            ),
            (
                turns,
                if info.gpu { MOST_TURNS } else { SOFTWARE_TURNS },
                "steps for each thread of a launch",
            ),
        ];
        let refusal = |&(asked, most, what): &(u64, u64, &str)| {
            Error::Setting(format!("{} allows {most} {what}, not {asked}", info.name))
        };
        limits
            .iter()
            .find(|(asked, most, _)| asked > most)
            .map(refusal)
            .map_or(Ok(()), Err)
    }

    fn buffer(&mut self, words: usize) -> Result<BufferId, Error> {
        let (bytes, most) = (
            (4 * words as u64).next_multiple_of(16),
            self.device.limits().buffer_bytes,
        );
        let refusal = || {
            Error::Setting(format!(
                "the settings need a buffer of {} MiB, more than the device has for one",
                bytes >> 20
            ))
        };
        let buffer = match (bytes <= most).then(|| self.device.allocate(bytes)) {
            None | Some(Err(flamewright_engine::Error::Limit(_))) => return Err(refusal()),
            Some(allocated) => allocated?,
        };
        self.buffers.push((buffer, bytes));
        let id = BufferId(self.buffers.len() - 1);
        self.zero(id).map(|()| id)
    }

    fn zero(&mut self, buffer: BufferId) -> Result<(), Error> {
        let (buffer, bytes) = &self.buffers[buffer.0];
        Ok(self.device.clear(buffer, 0..*bytes)?)
    }

    fn write(&mut self, buffer: BufferId, words: &[u32]) -> Result<(), Error> {
        Ok(self
            .device
            .write(&self.buffers[buffer.0].0, 0, bytemuck::cast_slice(words))?)
    }

    fn read(&mut self, buffer: BufferId, words: usize) -> Result<Vec<u32>, Error> {
        let mut read = vec![0; words];
        self.device.read(
            &self.buffers[buffer.0].0,
            0,
            bytemuck::cast_slice_mut(&mut read),
        )?;
        Ok(read)
    }

    fn release(&mut self) {
        self.buffers.clear();
    }

    fn kernel(&mut self, code: &Code) -> Result<KernelId, Error> {
        self.allows(1, code.threads, 0)?;
        self.kernels.push(self.device.compile(code)?);
        Ok(KernelId(self.kernels.len() - 1))
    }

    fn run(&mut self, launches: &[Launch], together: bool) -> Result<f64, Error> {
        let step = |launch: &Launch| Step {
            kernel: &self.kernels[launch.kernel.0],
            blocks: launch.blocks,
            arguments: launch.arguments,
            buffers: launch
                .buffers
                .iter()
                .map(|buffer| &self.buffers[buffer.0].0)
                .collect(),
        };
        let steps: Vec<_> = launches.iter().map(step).collect();
        Ok(self.device.time(&steps, together)?)
    }
}
