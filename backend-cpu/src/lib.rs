//! Renders on the CPU, with one thread for each core and the widest vector instructions that the processor has.
//!
//! `FLAMEWRIGHT_CPU_VECTORS` holds it to narrower ones: `avx2`, `sse4.2` or `baseline`.

mod crew;
mod deal;
mod develop;
mod histogram;
mod instructions;
mod iterate;
mod lanes;
mod machine;
mod math;
mod memory;
mod plot;
mod points;
mod post;
mod probe;
mod samples;
mod sort;
mod steer;
mod tapes;
#[cfg(test)]
mod tests;
mod tone;
mod wide;

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use fearless_simd::{Level, dispatch};
use flamewright_engine::backend::{Probe, Probed, not_started, nth_device};
use flamewright_engine::exposure::{Exposure, SpatialFilter};
use flamewright_engine::steer::Report;
use flamewright_engine::tone::ToneMap;
use flamewright_engine::work::Work;
use flamewright_engine::{Backend, Cells, Counts, DeviceInfo, Error, Image};
use rayon::{ThreadPool, ThreadPoolBuilder};
use sysinfo::{CpuRefreshKind, MemoryRefreshKind, RefreshKind, System};

use crate::histogram::Histogram;
use crate::iterate::Iteration;
use crate::steer::Steering;

/// The one device: all the cores that this process may use, or `RAYON_NUM_THREADS` of them.
pub fn devices() -> Result<Vec<DeviceInfo>, Error> {
    Ok(vec![Cpu::open(0, None)?.info])
}

/// Opens the device at `index` in [`devices`].
pub fn open(index: usize) -> Result<Box<dyn Backend>, Error> {
    Ok(Box::new(Cpu::open(index, None)?))
}

pub struct Cpu {
    info: DeviceInfo,
    level: Level,
    pool: ThreadPool,
    render: Option<(Sampler, Histogram)>,
    exposure: Vec<[f32; 4]>,
    exposure_width: usize,
    /// With early clipping, the filter that follows toning.
    late_filter: Option<SpatialFilter>,
}

enum Sampler {
    Plain(Box<Iteration>),
    Steered(Box<Steering>),
}

impl Sampler {
    fn new(work: Arc<Work>, seed: u64, threads: usize) -> Self {
        match work.plan.steered_share {
            None => Self::Plain(Iteration::new(work, seed, threads).into()),
            Some(_) => Self::Steered(Steering::new(work, seed).into()),
        }
    }
}

impl Cpu {
    pub fn open(index: usize, threads: Option<usize>) -> Result<Self, Error> {
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads.unwrap_or(0))
            .build();
        let pool = pool.map_err(|error| {
            Error::Unavailable(format!("the CPU backend's threads did not start: {error}"))
        })?;
        let wanted = RefreshKind::nothing()
            .with_cpu(CpuRefreshKind::nothing())
            .with_memory(MemoryRefreshKind::everything());
        let system = System::new_with_specifics(wanted);
        let (instructions, level) = instructions::chosen()?;
        let memory = system
            .cgroup_limits()
            .map_or(system.total_memory(), |limits| limits.total_memory);
        let info = DeviceInfo {
            index: 0,
            name: system
                .cpus()
                .first()
                .map_or("CPU", |cpu| cpu.brand().trim())
                .into(),
            driver: format!("{} threads, {instructions}", pool.current_num_threads()),
            gpu: false,
            memory: Some(memory).filter(|&bytes| bytes > 0),
        };
        Ok(Self {
            info: nth_device(vec![info], index)?,
            level,
            pool,
            render: None,
            exposure: Vec::new(),
            exposure_width: 1,
            late_filter: None,
        })
    }

    /// The exposure's content is lost only if its size changes.
    fn reserve_exposure(&mut self, exposure: &Exposure) -> Result<(), Error> {
        let length = exposure.filter().outputs() as usize;
        if self.exposure.len() != length {
            self.exposure = Vec::new();
            self.exposure = memory::zeroed(length)?;
        }
        self.exposure_width = exposure.filter().size[0] as usize;
        self.late_filter = exposure.late_filter();
        Ok(())
    }

    fn histogram(&self) -> Result<&Histogram, Error> {
        self.render
            .as_ref()
            .map(|(_, histogram)| histogram)
            .ok_or_else(not_started)
    }
}

impl Backend for Cpu {
    fn device(&self) -> &DeviceInfo {
        &self.info
    }

    fn start(&mut self, work: Arc<Work>, exposure: &Exposure, seed: u64) -> Result<(), Error> {
        self.render = None;
        // The system hands out more than it has, and kills the process that uses it.
        let bytes = Histogram::bytes(&work)
            + 16 * exposure.filter().outputs()
            + 8 * exposure.grid.pixel_count();
        if let Some(memory) = self.info.memory.filter(|&memory| bytes > memory) {
            return Err(Error::out_of_memory(
                bytes,
                format!("this machine has {} MiB", memory >> 20),
            ));
        }
        self.reserve_exposure(exposure)?;
        let histogram = Histogram::new(&work)?;
        self.render = Some((
            Sampler::new(work, seed, self.pool.current_num_threads()),
            histogram,
        ));
        Ok(())
    }

    fn carry_on(&mut self, work: Arc<Work>, seed: u64) -> Result<(), Error> {
        let (sampler, _) = self.render.as_mut().ok_or_else(not_started)?;
        *sampler = Sampler::new(work, seed, self.pool.current_num_threads());
        Ok(())
    }

    fn needs(&self, work: &Work, exposure: &Exposure) -> Option<u64> {
        Some(
            Histogram::bytes(work)
                + develop::bytes(exposure, self.pool.current_num_threads() as u32),
        )
    }

    fn iterate(&mut self, budget: Duration) -> Result<Counts, Error> {
        match self.render.as_mut().ok_or_else(not_started)? {
            (Sampler::Plain(iteration), histogram) => {
                iteration.batch(&self.pool, self.level, histogram, budget)
            }
            (Sampler::Steered(steering), histogram) => self
                .pool
                .install(|| steering.batch(self.level, histogram, budget)),
        }
    }

    fn steering(&self) -> Option<&Report> {
        match &self.render.as_ref()?.0 {
            Sampler::Plain(_) => None,
            Sampler::Steered(steering) => Some(steering.report()),
        }
    }

    fn expose(&mut self, exposure: &Exposure) -> Result<(), Error> {
        self.reserve_exposure(exposure)?;
        let (_, histogram) = self.render.as_ref().ok_or_else(not_started)?;
        self.pool
            .install(|| develop::expose(self.level, histogram, exposure, &mut self.exposure));
        Ok(())
    }

    fn tone(&mut self, map: &ToneMap, first: usize, image: &mut Image) -> Result<(), Error> {
        let (level, exposure) = (self.level, &self.exposure);
        self.pool.install(|| match &self.late_filter {
            Some(filter) => tone::tone_then_filter(level, map, filter, exposure, first, image),
            None => tone::tone(level, map, exposure, self.exposure_width, first, image),
        });
        Ok(())
    }

    fn read_cells(&mut self, range: Range<usize>, cells: &mut Cells) -> Result<(), Error> {
        self.histogram()
            .map(|histogram| histogram.read(range, cells))
    }

    fn write_cells(&mut self, first: usize, cells: &Cells) -> Result<(), Error> {
        self.histogram()
            .map(|histogram| histogram.write(first, cells))
    }

    fn cells(&self) -> usize {
        self.histogram().map_or(0, Histogram::cells)
    }

    fn probe(
        &mut self,
        work: &Work,
        seed: u64,
        rounds: u32,
        probes: &[Probe],
    ) -> Result<Vec<Probed>, Error> {
        Ok(dispatch!(self.level, simd => probe::probe(simd, work, seed, rounds, probes)))
    }
}
