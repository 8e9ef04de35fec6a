//! A GPU that hands the works which it cannot compute precisely enough to the CPU.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use flamewright_engine::backend::{Probe, Probed};
use flamewright_engine::exposure::Exposure;
use flamewright_engine::gpu::{Launch, Tuning};
use flamewright_engine::steer::Report;
use flamewright_engine::tone::ToneMap;
use flamewright_engine::work::Work;
use flamewright_engine::{Backend, Cells, Counts, DeviceInfo, Error, Image};

pub struct WithFallback {
    gpu: Box<dyn Backend>,
    /// The CPU while it has the work, and the reason.
    cpu: Option<(Box<dyn Backend>, String)>,
}

impl WithFallback {
    pub fn new(gpu: Box<dyn Backend>) -> Self {
        Self { gpu, cpu: None }
    }

    fn working(&self) -> &dyn Backend {
        self.cpu.as_ref().map_or(&*self.gpu, |(cpu, _)| &**cpu)
    }

    fn working_mut(&mut self) -> &mut dyn Backend {
        self.cpu
            .as_mut()
            .map_or(&mut *self.gpu, |(cpu, _)| &mut **cpu)
    }
}

impl Backend for WithFallback {
    fn device(&self) -> &DeviceInfo {
        self.working().device()
    }

    fn fallback_reason(&self) -> Option<&str> {
        self.cpu.as_ref().map(|(_, reason)| reason.as_str())
    }

    fn start(&mut self, work: Arc<Work>, exposure: &Exposure, seed: u64) -> Result<(), Error> {
        self.cpu = match (self.gpu.refusal(&work)?, self.cpu.take()) {
            (None, _) => None,
            (Some(reason), Some((cpu, _))) => Some((cpu, reason)),
            (Some(reason), None) => Some((flamewright_cpu::open(0)?, reason)),
        };
        self.working_mut().start(work, exposure, seed)
    }

    fn carry_on(&mut self, work: Arc<Work>, seed: u64) -> Result<(), Error> {
        self.working_mut().carry_on(work, seed)
    }

    fn needs(&self, work: &Work, exposure: &Exposure) -> Option<u64> {
        self.gpu.needs(work, exposure)
    }

    fn limit_memory(&mut self, bytes: Option<u64>) {
        self.gpu.limit_memory(bytes);
    }

    fn iterate(&mut self, budget: Duration) -> Result<Counts, Error> {
        self.working_mut().iterate(budget)
    }

    fn steering(&self) -> Option<&Report> {
        self.working().steering()
    }

    fn expose(&mut self, exposure: &Exposure) -> Result<(), Error> {
        self.working_mut().expose(exposure)
    }

    fn tone(&mut self, map: &ToneMap, first: usize, image: &mut Image) -> Result<(), Error> {
        self.working_mut().tone(map, first, image)
    }

    fn read_cells(&mut self, range: Range<usize>, cells: &mut Cells) -> Result<(), Error> {
        self.working_mut().read_cells(range, cells)
    }

    fn write_cells(&mut self, first: usize, cells: &Cells) -> Result<(), Error> {
        self.working_mut().write_cells(first, cells)
    }

    fn cells(&self) -> usize {
        self.working().cells()
    }

    fn tuning(&mut self) -> Option<&mut Tuning> {
        self.gpu.tuning()
    }

    fn launch(&self) -> Option<Launch> {
        self.working().launch()
    }

    fn probe(
        &mut self,
        work: &Work,
        seed: u64,
        rounds: u32,
        probes: &[Probe],
    ) -> Result<Vec<Probed>, Error> {
        self.gpu.probe(work, seed, rounds, probes)
    }
}
