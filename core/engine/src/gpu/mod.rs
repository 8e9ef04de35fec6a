//! A backend for any GPU: all that CUDA and wgpu have in common, over a [`Device`] that is all they do not.

mod bins;
mod defer;
mod develop;
mod device;
mod histogram;
mod instrument;
mod iterate;
pub mod layout;
mod pace;
mod probe;
mod restrictions;
mod stream;
mod tuning;

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

pub use device::{Device, Limits, Pass};
pub use instrument::{Abilities, Code, Instrument, Step};
pub use restrictions::{Restricted, Restrictions};
pub use tuning::{Launch, Method, Tuning};

use self::develop::Developer;
use self::device::{ReusedBuffer, read_values};
use self::histogram::DeviceHistogram;
use self::iterate::{Buffers, Iteration};
use self::layout::{DEVELOP_THREADS, ProbeArguments};
use self::probe::ProbeWords;
use crate::backend::{Probe, Probed, not_started};
use crate::exposure::{Exposure, ToneMap};
use crate::generator::key;
use crate::work::Work;
use crate::{Backend, Cells, Counts, DeviceInfo, Error, Image};

pub struct Gpu<D: Device> {
    iteration: Option<Iteration<D>>,
    buffers: Buffers<D>,
    histogram: DeviceHistogram<D>,
    developer: Developer<D>,
    tuning: Tuning,
    device: D,
}

impl<D: Device> Gpu<D> {
    pub fn new(mut device: D) -> Result<Self, Error> {
        let buffers = Buffers::new(&mut device)?;
        let tuning = Tuning::for_device(&device.limits());
        Ok(Self {
            iteration: None,
            buffers,
            histogram: DeviceHistogram::EMPTY,
            developer: Developer::EMPTY,
            tuning,
            device,
        })
    }
}

impl<D: Device> Backend for Gpu<D> {
    fn device(&self) -> &DeviceInfo {
        self.device.info()
    }

    fn start(&mut self, work: Arc<Work>, exposure: &Exposure, seed: u64) -> Result<(), Error> {
        self.iteration = None;
        self.histogram.clear_for(&mut self.device, &work)?;
        self.developer.reserve(&mut self.device, exposure)?;
        self.carry_on(work, seed)
    }

    fn carry_on(&mut self, work: Arc<Work>, seed: u64) -> Result<(), Error> {
        self.histogram.clear_counts(&mut self.device)?;
        let arguments = stream::arguments(&work, seed, self.histogram.hits_at);
        self.iteration = Some(Iteration::start(
            &mut self.device,
            &mut self.buffers,
            work,
            arguments,
            self.tuning,
        )?);
        Ok(())
    }

    fn needs(&self, work: &Work, exposure: &Exposure) -> Option<u64> {
        let limits = self.device.limits();
        let sizes = DeviceHistogram::<D>::sizes(work)
            .into_iter()
            .chain(develop::sizes(exposure));
        let held: Option<u64> = sizes
            .map(|bytes| Some(bytes).filter(|&bytes| bytes <= limits.buffer_bytes))
            .sum();
        Some(held? + self.buffers.most_bytes(work, &limits))
    }

    fn limit_memory(&mut self, bytes: Option<u64>) {
        self.buffers.memory = bytes.into_iter().chain(self.device.info().memory).min();
    }

    fn iterate(&mut self, budget: Duration) -> Result<Counts, Error> {
        self.iteration.as_mut().ok_or_else(not_started)?.batch(
            &mut self.device,
            &mut self.buffers,
            &self.histogram,
            budget,
        )
    }

    fn expose(&mut self, exposure: &Exposure) -> Result<(), Error> {
        self.developer
            .expose(&mut self.device, &self.histogram, exposure)
    }

    fn tone(&mut self, map: &ToneMap, first: usize, image: &mut Image) -> Result<(), Error> {
        self.developer
            .tone(&mut self.device, map, first as u32, image)
    }

    fn read_cells(&mut self, range: Range<usize>, cells: &mut Cells) -> Result<(), Error> {
        self.histogram.read(&mut self.device, range, cells)
    }

    fn write_cells(&mut self, first: usize, cells: &Cells) -> Result<(), Error> {
        self.histogram.write(&mut self.device, first, cells)
    }

    fn cells(&self) -> usize {
        self.histogram.count
    }

    fn tuning(&mut self) -> Option<&mut Tuning> {
        Some(&mut self.tuning)
    }

    fn launch(&self) -> Option<Launch> {
        self.iteration.as_ref().map(|iteration| iteration.launch)
    }

    fn probe(
        &mut self,
        work: &Work,
        seed: u64,
        rounds: u32,
        probes: &[Probe],
    ) -> Result<Vec<Probed>, Error> {
        let device = &mut self.device;
        let words = |probe| ProbeWords::new(work, probe);
        let [mut numbers, mut points] = [ReusedBuffer::EMPTY; 2];
        let numbers = numbers.fill(device, &work.moments[0].records)?;
        let points = points.fill(device, &probes.iter().map(words).collect::<Vec<_>>())?;
        let [key_low, key_high] = key(seed);
        let arguments = ProbeArguments {
            key_low,
            key_high,
            probes: probes.len() as u32,
            rounds,
        };
        let kernel = device.kernel(Pass::Probe(&work.program.xform))?;
        let blocks = [arguments.probes.div_ceil(DEVELOP_THREADS), 1];
        device.launch(
            &kernel,
            blocks,
            bytemuck::bytes_of(&arguments),
            &[numbers, self.buffers.multipliers.get()?, points],
        )?;
        Ok(read_values(device, points, 0, probes.len())?
            .into_iter()
            .map(ProbeWords::result)
            .collect())
    }
}
