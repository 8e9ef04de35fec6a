//! Renders on the CPU, with a thread a core and the widest vector instructions that it has.

mod crew;
mod develop;
mod groups;
mod histogram;
mod iterate;
mod lanes;
mod machine;
mod math;
mod plot;
mod post;

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use fearless_simd::{Level, dispatch};
use flamewright_engine::backend::{Probe, Probed, not_started, nth_device};
use flamewright_engine::exposure::{Exposure, ToneMap};
use flamewright_engine::work::Work;
use flamewright_engine::{Backend, Cells, Counts, DeviceInfo, Error, Image};
use rayon::{ThreadPool, ThreadPoolBuilder};
use sysinfo::{CpuRefreshKind, MemoryRefreshKind, RefreshKind, System};

use crate::histogram::Histogram;
use crate::iterate::Iteration;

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
    render: Option<(Iteration, Histogram)>,
    exposure: Vec<[f32; 4]>,
}

impl Cpu {
    pub fn open(index: usize, threads: Option<usize>) -> Result<Self, Error> {
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads.unwrap_or(0))
            .build();
        let pool = pool
            .map_err(|error| Error::Unavailable(format!("its threads did not start: {error}")))?;
        let wanted = RefreshKind::nothing()
            .with_cpu(CpuRefreshKind::nothing())
            .with_memory(MemoryRefreshKind::everything());
        let system = System::new_with_specifics(wanted);
        let level = Level::new();
        let instructions: String = format!("{level:?}")
            .chars()
            .take_while(|&c| c != '(')
            .collect();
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
            driver: format!(
                "{} threads, {}",
                pool.current_num_threads(),
                instructions.to_uppercase()
            ),
            gpu: false,
            memory: Some(memory).filter(|&bytes| bytes > 0),
        };
        Ok(Self {
            info: nth_device(vec![info], index)?,
            level,
            pool,
            render: None,
            exposure: Vec::new(),
        })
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
        let pixels = exposure.grid.pixel_count();
        let bytes = Histogram::bytes(&work) + (16 + 8) * pixels;
        if let Some(memory) = self.info.memory.filter(|&memory| bytes > memory) {
            return Err(Error::out_of_memory(
                bytes,
                format!("this machine has {} MiB", memory >> 20),
            ));
        }
        if self.exposure.len() as u64 != pixels {
            self.exposure = Vec::new();
            self.exposure = histogram::zeroed(pixels as usize)?;
        }
        let histogram = Histogram::new(&work)?;
        self.render = Some((
            Iteration::new(work, seed, self.pool.current_num_threads()),
            histogram,
        ));
        Ok(())
    }

    fn carry_on(&mut self, work: Arc<Work>, seed: u64) -> Result<(), Error> {
        let (iteration, _) = self.render.as_mut().ok_or_else(not_started)?;
        *iteration = Iteration::new(work, seed, self.pool.current_num_threads());
        Ok(())
    }

    fn needs(&self, work: &Work, exposure: &Exposure) -> Option<u64> {
        Some(
            Histogram::bytes(work)
                + develop::bytes(exposure, self.pool.current_num_threads() as u32),
        )
    }

    fn iterate(&mut self, budget: Duration) -> Result<Counts, Error> {
        let (iteration, histogram) = self.render.as_mut().ok_or_else(not_started)?;
        Ok(iteration.batch(&self.pool, self.level, histogram, budget))
    }

    fn expose(&mut self, exposure: &Exposure) -> Result<(), Error> {
        let (_, histogram) = self.render.as_ref().ok_or_else(not_started)?;
        self.pool
            .install(|| develop::expose(self.level, histogram, exposure, &mut self.exposure));
        Ok(())
    }

    fn tone(&mut self, map: &ToneMap, first: usize, image: &mut Image) -> Result<(), Error> {
        let [width, height] = image.size().map(|side| side as usize);
        self.pool.install(|| {
            develop::tone(
                self.level,
                map,
                &self.exposure[first..][..width * height],
                image,
            )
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
        Ok(dispatch!(self.level, simd => machine::probe(simd, work, seed, rounds, probes)))
    }
}
