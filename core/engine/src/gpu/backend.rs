//! The [`Backend`] that runs on a [`Device`].

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use flamewright_flame::Precision;

use super::defer::DeferBuffers;
use super::develop::{self, Developer};
use super::device::Device;
use super::histogram::DeviceHistogram;
use super::iterate::{Iteration, Resources};
use super::limits::{F64Support, Limits};
use super::probe;
use super::steer::{self, SteerBuffers, Steering};
use super::walkers::Walkers;
use crate::backend::{Backend, Probe, Probed};
use crate::cells::Cells;
use crate::constants::CREW;
use crate::counts::Counts;
use crate::device_info::DeviceInfo;
use crate::error::{Error, not_started};
use crate::exposure::Exposure;
use crate::image::Image;
use crate::precision;
use crate::steer::Report;
use crate::tone::ToneMap;
use crate::tuning::{Launch, Tuning};
use crate::work::Work;

pub struct Gpu<D: Device> {
    iteration: Option<Iteration<D>>,
    steering: Option<Steering<D>>,
    steer_buffers: SteerBuffers<D>,
    /// Whether the device has passed the probe of its f64 code, once a work has needed that.
    has_sound_f64: Option<bool>,
    developer: Developer<D>,
    tuning: Tuning,
    // Last, because its device must outlast all buffers and kernels.
    resources: Resources<D>,
}

impl<D: Device> Gpu<D> {
    pub fn new(mut device: D) -> Result<Self, Error> {
        Ok(Self {
            iteration: None,
            steering: None,
            steer_buffers: SteerBuffers::EMPTY,
            has_sound_f64: (device.limits().f64 == F64Support::Exact).then_some(true),
            developer: Developer::new(),
            tuning: Tuning {
                block: default_block(&device.limits()),
                ..Tuning::default()
            },
            resources: Resources {
                walkers: Walkers::new(&mut device)?,
                histogram: DeviceHistogram::EMPTY,
                defer: DeferBuffers::new(&mut device)?,
                device,
            },
        })
    }

    /// Empties the histogram, and takes the memory for it and for developing.
    fn reserve(&mut self, work: &Work, exposure: &Exposure) -> Result<(), Error> {
        let Resources {
            device, histogram, ..
        } = &mut self.resources;
        histogram.clear_for(device, work)?;
        self.developer.reserve(device, exposure)
    }

    fn begin(
        &mut self,
        work: Arc<Work>,
        seed: u64,
        last: Option<Iteration<D>>,
    ) -> Result<(), Error> {
        let resources = &mut self.resources;
        resources.histogram.clear_counts(&mut resources.device)?;
        self.steering = None;
        if work.plan.steered_share.is_some() {
            let Resources {
                device, histogram, ..
            } = resources;
            self.steering = Some(Steering::start(
                device,
                &mut self.steer_buffers,
                histogram,
                work,
                seed,
            )?);
            return Ok(());
        }
        self.steer_buffers = SteerBuffers::EMPTY;
        self.iteration = Some(Iteration::start(resources, work, seed, self.tuning, last)?);
        Ok(())
    }
}

/// Larger blocks fill their bins more evenly, so this is the largest that leaves each thread room for a lap's samples.
fn default_block(limits: &Limits) -> u32 {
    let fits =
        |block: &u32| *block <= limits.block_threads && 96 * block <= limits.block_shared_bytes;
    [4 * CREW, 2 * CREW].into_iter().find(fits).unwrap_or(CREW)
}

impl<D: Device> Backend for Gpu<D> {
    fn device(&self) -> &DeviceInfo {
        self.resources.device.info()
    }

    fn start(&mut self, work: Arc<Work>, exposure: &Exposure, seed: u64) -> Result<(), Error> {
        if let Some(reason) = self.refusal(&work)? {
            return Err(Error::Unavailable(reason));
        }
        let last = self.iteration.take();
        if let Err(error) = self.reserve(&work, exposure) {
            let Error::Limit(_) = error else {
                return Err(error);
            };
            // The last render's log may hold the memory that this one lacks.
            let Resources { device, defer, .. } = &mut self.resources;
            defer.log.release(device)?;
            self.reserve(&work, exposure)?;
        }
        self.begin(work, seed, last)
    }

    fn refusal(&mut self, work: &Work) -> Result<Option<String>, Error> {
        let support = self.resources.device.limits().f64;
        let lack = if work.arithmetic.precision == Precision::F32 {
            return Ok(None);
        } else if support == F64Support::Absent
            || support == F64Support::Pairs && work.arithmetic.needs_true_f64
        {
            "has no f64"
        } else if self
            .has_sound_f64
            .map_or_else(|| precision::passes_probe(self), Ok)?
        {
            self.has_sound_f64 = Some(true);
            return Ok(None);
        } else {
            self.has_sound_f64 = Some(false);
            "does not compute precisely enough"
        };
        Ok(Some(format!(
            "this flame needs f64, and {} {lack}",
            self.device().name
        )))
    }

    fn carry_on(&mut self, work: Arc<Work>, seed: u64) -> Result<(), Error> {
        let last = self.iteration.take();
        self.begin(work, seed, last)
    }

    fn needs(&self, work: &Work, exposure: &Exposure) -> Option<u64> {
        let limits = self.resources.device.limits();
        let sizes = DeviceHistogram::<D>::sizes(work)
            .into_iter()
            .chain(develop::sizes(exposure));
        let held: Option<u64> = sizes
            .map(|bytes| (bytes <= limits.buffer_bytes).then_some(bytes))
            .sum();
        if work.plan.steered_share.is_some() {
            return Some(held? + steer::peak_bytes(work, &limits));
        }
        let log = self.resources.defer.log.peak_bytes(work, &limits);
        Some(held? + log + Walkers::<D>::peak_bytes(work, &limits))
    }

    fn limit_memory(&mut self, bytes: Option<u64>) {
        self.resources.defer.log.memory = bytes.into_iter().chain(self.device().memory).min();
    }

    fn iterate(&mut self, budget: Duration) -> Result<Counts, Error> {
        if let Some(steering) = &mut self.steering {
            let Resources {
                device, histogram, ..
            } = &mut self.resources;
            return steering.batch(device, &mut self.steer_buffers, histogram, budget);
        }
        let iteration = self.iteration.as_mut().ok_or_else(not_started)?;
        iteration.batch(&mut self.resources, budget)
    }

    fn steering(&self) -> Option<&Report> {
        self.steering.as_ref().map(Steering::report)
    }

    fn expose(&mut self, exposure: &Exposure) -> Result<(), Error> {
        let Resources {
            device, histogram, ..
        } = &mut self.resources;
        self.developer.expose(device, histogram, exposure)
    }

    fn tone(&mut self, map: &ToneMap, first: usize, image: &mut Image) -> Result<(), Error> {
        self.developer
            .tone(&mut self.resources.device, map, first as u32, image)
    }

    fn read_cells(&mut self, range: Range<usize>, cells: &mut Cells) -> Result<(), Error> {
        let Resources {
            device, histogram, ..
        } = &mut self.resources;
        histogram.read(device, range, cells)
    }

    fn write_cells(&mut self, first: usize, cells: &Cells) -> Result<(), Error> {
        let Resources {
            device, histogram, ..
        } = &mut self.resources;
        histogram.write(device, first, cells)
    }

    fn cells(&self) -> usize {
        self.resources.histogram.count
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
        let Resources {
            device, walkers, ..
        } = &mut self.resources;
        probe::run(
            device,
            walkers.multipliers.get()?,
            work,
            seed,
            rounds,
            probes,
        )
    }
}
