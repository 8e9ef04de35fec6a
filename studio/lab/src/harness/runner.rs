//! Runs the lab's own kernels on a GPU of either backend. Buffers and kernels are known by number.

use flamewright_auto::{BackendKind, DeviceId};
use flamewright_cuda::Cuda;
use flamewright_engine::gpu::{Abilities, Code, Instrument, Step};
use flamewright_wgpu::Wgpu;

use super::error::Error;

/// Mesa's software driver ends a kernel's loops after 65535 rounds in all.
const SOFTWARE_ROUNDS: u64 = 60_000;
/// With more rounds per thread, even a fast GPU would freeze its desktop for seconds.
const MAX_ROUNDS: u64 = 1 << 25;

#[derive(Debug, Clone, Copy)]
pub struct BufferId(usize);
#[derive(Debug, Clone, Copy)]
pub struct KernelId(usize);

#[derive(Debug, Clone)]
pub struct KernelLaunch {
    pub kernel: KernelId,
    pub blocks: u32,
    pub arguments: [u32; 4],
    pub buffers: Vec<BufferId>,
}

pub trait KernelRunner {
    fn abilities(&self) -> Abilities;

    /// Refuses a launch that the device cannot make, or in which each thread would loop for too many `rounds`.
    fn check_launch(&self, blocks: u32, threads: u32, rounds: u64) -> Result<(), Error>;

    /// Allocates a buffer of 32-bit words, filled with zeros.
    fn buffer(&mut self, words: usize) -> Result<BufferId, Error>;

    /// Clears a buffer, so that a kernel that writes nothing cannot pass a check with another kernel's result.
    fn zero(&mut self, buffer: BufferId) -> Result<(), Error>;

    fn write(&mut self, buffer: BufferId, words: &[u32]) -> Result<(), Error>;

    fn read(&mut self, buffer: BufferId, words: usize) -> Result<Vec<u32>, Error>;

    fn free_buffers(&mut self);

    fn kernel(&mut self, code: &Code) -> Result<KernelId, Error>;

    /// Runs the launches one after another or, if `together`, at once. Returns the seconds that they took.
    fn run(&mut self, launches: &[KernelLaunch], together: bool) -> Result<f64, Error>;
}

struct DeviceRunner<D: Instrument> {
    /// Each buffer with its size in bytes.
    buffers: Vec<(D::Buffer, u64)>,
    kernels: Vec<D::Kernel>,
    device: D,
}

/// What a device offers to a kernel, or `None` for the CPU.
pub fn abilities(device: DeviceId) -> Result<Option<Abilities>, Error> {
    Ok(open_runner(device)?.map(|runner| runner.abilities()))
}

/// Opens a GPU for the lab's own kernels. The CPU has no kernels, and gives `None`.
pub fn open_runner(
    DeviceId { backend, index }: DeviceId,
) -> Result<Option<Box<dyn KernelRunner>>, Error> {
    fn boxed(device: impl Instrument + 'static) -> Option<Box<dyn KernelRunner>> {
        Some(Box::new(DeviceRunner {
            buffers: Vec::new(),
            kernels: Vec::new(),
            device,
        }))
    }
    Ok(match backend {
        BackendKind::Cuda => boxed(Cuda::open(index)?),
        BackendKind::Wgpu => boxed(Wgpu::open_for_experiments(index)?),
        BackendKind::Cpu => None,
    })
}

impl<D: Instrument> KernelRunner for DeviceRunner<D> {
    fn abilities(&self) -> Abilities {
        self.device.abilities()
    }

    fn check_launch(&self, blocks: u32, threads: u32, rounds: u64) -> Result<(), Error> {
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
                rounds,
                if info.gpu {
                    MAX_ROUNDS
                } else {
                    SOFTWARE_ROUNDS
                },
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
                "the settings need a buffer of {} MiB, which is larger than the device allows",
                bytes >> 20
            ))
        };
        let buffer = match (bytes <= most).then(|| self.device.allocate("experiment", bytes)) {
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

    fn free_buffers(&mut self) {
        self.buffers.clear();
    }

    fn kernel(&mut self, code: &Code) -> Result<KernelId, Error> {
        self.check_launch(1, code.threads, 0)?;
        self.kernels.push(self.device.compile(code)?);
        Ok(KernelId(self.kernels.len() - 1))
    }

    fn run(&mut self, launches: &[KernelLaunch], together: bool) -> Result<f64, Error> {
        let step = |launch: &KernelLaunch| Step {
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
