//! The state of a still that is being rendered, apart from its checkpoint.

use std::time::{Duration, Instant};

use flamewright_engine::exposure::Exposure;
use flamewright_engine::sampling::SamplingPlan;
use flamewright_engine::steer::Halves;
use flamewright_engine::work::Work;
use flamewright_engine::{Backend, Error};
use flamewright_flame::Flame;
use serde::Serialize;

use super::pool::DevicePool;
use super::strips::Strips;
use crate::checkpoint::{Header, quality_of};

/// Gets the share that is done and the iterations made so far, and returns whether to go on.
pub type OnProgress<'a> = &'a mut dyn FnMut(f64, u64) -> bool;

#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct StillSeconds {
    pub start: f64,
    pub iterate: f64,
    pub develop: f64,
    pub write: f64,
}

impl StillSeconds {
    pub fn total(&self) -> f64 {
        self.start + self.iterate + self.develop + self.write
    }
}

pub struct Run<'a> {
    pub flame: Flame,
    pub pool: DevicePool<'a>,
    pub strips: Strips,
    pub seed: u64,
    /// The iterations that each histogram is to have.
    pub target: u64,
    /// The iterations that this run must make, in all histograms, to reach the target.
    pub planned: u64,
    /// Iterations per second, if a trial has measured them.
    pub trial_rate: Option<f64>,
    pub started: Instant,
    /// Only a still of one histogram has this, because only such a still can stop at any moment.
    pub time_limit: Option<Duration>,
    /// The halves that the checkpoint had before this run, if it is steered.
    saved_halves: Option<Halves>,
    /// How often a steered still has been given its target again, because its halves disagreed.
    pub repeats: u64,
    pub seconds: StillSeconds,
    last_split: Instant,
}

impl<'a> Run<'a> {
    /// A still that goes on from a checkpoint keeps that one's precision and plan.
    pub fn new(
        backends: Vec<&'a mut dyn Backend>,
        flame: &Flame,
        saved: Option<&Header>,
        seed: u64,
        memory: Option<u64>,
    ) -> Result<Self, Error> {
        let (started, mut pool) = (Instant::now(), DevicePool::new(backends));
        let work = match saved {
            Some(saved) => {
                let mut flame = flame.clone();
                flame.precision = Some(saved.precision);
                Work::of_any_size(&flame, saved.sampling)?.within_limit(&flame)?
            }
            None => Work::of_any_size(flame, SamplingPlan::PLAIN)?.planned(
                flame,
                pool.first(),
                false,
                &|| true,
            )?,
        };
        let (mut exposure, target) = (Exposure::new(flame, &work)?, work.iterations);
        exposure.cast_shadows(pool.first())?;
        let strips = Strips::new(work, exposure, &mut pool, memory)?;
        log::info!(
            "the histogram has {}×{} cells; strips: {}, each in {} of a device's memory",
            strips.work.grid.width,
            strips.work.grid.height,
            strips.count(),
            crate::words::bytes(strips.bytes_per_device)
        );
        Ok(Self {
            flame: flame.clone(),
            pool,
            strips,
            seed,
            target,
            planned: 0,
            trial_rate: None,
            started,
            time_limit: None,
            saved_halves: saved.and_then(|saved| saved.halves.clone()),
            repeats: 0,
            seconds: StillSeconds::default(),
            last_split: started,
        })
    }

    /// The halves of all samples so far, if the still is steered.
    pub fn halves(&self) -> Option<Halves> {
        self.strips.work.plan.steered_share?;
        let mut sum = self.saved_halves.clone().unwrap_or_default();
        self.pool.halves().for_each(|halves| sum.add(halves, 1.0));
        Some(sum)
    }

    /// The seconds since the last call.
    pub fn split_time(&mut self) -> f64 {
        let last = std::mem::replace(&mut self.last_split, Instant::now());
        last.elapsed().as_secs_f64()
    }

    /// Sets the flame's quality to what these iterations of all passes amount to, unless they are what it asked for.
    pub fn set_quality_reached(&mut self, iterations: u64) {
        let asked = self.strips.work.iterations * u64::from(self.flame.passes);
        if iterations > 0 && iterations != asked {
            self.flame.quality = quality_of(&self.flame, self.strips.work.plan, iterations);
        }
    }
}
