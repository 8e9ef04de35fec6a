//! Chooses between plain and steered sampling, and how many samples a deep view takes.

use std::sync::Arc;
use std::time::Duration;

use flamewright_flame::{FilterKernel, Flame, Precision, Sampling};
use serde::{Deserialize, Serialize};

use crate::exposure::Exposure;
use crate::render::{nth_seed, reframed};
use crate::steer::{Halves, Report, can_steer};
use crate::work::Work;
use crate::{Backend, Counts, Error, survey};

/// A view is *deep* if it gets less than this share of the visible samples.
pub(crate) const DEEP_SHARE: f64 = 0.005;
/// The survey for that share ends at so many hits, or after so many steps.
const SURVEY_HITS: usize = 64;
const SURVEY_STEPS: usize = 8000;
const SURVEY_FUSE: usize = 20;
/// The share that a whole flame's view usually gets, which `quality` is meant for.
const USUAL_SHARE: f64 = 0.5;
/// Plain sampling of a deep view takes at most so many times the iterations, which is about what steering would cost.
const MOST_EFFORT: f64 = 200.0;
/// A steered step takes about as long as so many plain ones.
const STEERED_STEP_COST: f64 = 4.0;
/// From this gap on, a trial's halves have little in common, and the gap understates their noise by about this factor.
const UNLIKE_GAP: [f64; 2] = [0.6, 4.0];
/// A steered picture whose halves disagree gets its work again, until it has had it so many times.
pub const MOST_REPEATS: u64 = 8;
/// The longer side of a trial's picture, and its quality where it is plain.
const TRIAL_SIDE: u32 = 48;
const TRIAL_QUALITY: f64 = 50.0;
/// The length of a batch, and so the time that work goes on after it is no longer wanted.
const BATCH: Duration = Duration::from_millis(50);

/// Gets asked now and then during long work, which ends with [`Error::Stopped`] once the answer is false.
pub type Wanted<'a> = &'a dyn Fn() -> bool;

/// How a picture is sampled. Samples of different plans have the same worth, so their histograms can be added.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct SamplingPlan {
    /// If it is steered, roughly the view's share of all samples. An iteration then stands for 1 over this plain ones.
    pub steered_share: Option<f64>,
    /// The factor on the iterations that the flame's quality asks for.
    pub effort: f64,
}

impl Default for SamplingPlan {
    fn default() -> Self {
        Self::PLAIN
    }
}

impl SamplingPlan {
    /// flam3's sampling.
    pub const PLAIN: Self = Self {
        steered_share: None,
        effort: 1.0,
    };

    /// Steering that measures the share, and plots a fixed number of samples.
    const TRIAL: Self = Self {
        steered_share: Some(0.0),
        effort: 1.0,
    };

    pub(crate) fn is_trial(self) -> bool {
        self == Self::TRIAL
    }

    pub fn sampling(self) -> Sampling {
        self.steered_share
            .map_or(Sampling::Plain, |_| Sampling::Steered)
    }

    /// The plain iterations that one of its iterations stands for.
    pub fn worth(self) -> f64 {
        self.steered_share.map_or(1.0, f64::recip)
    }

    /// The plan, if that needs no trial on a device. `work` is the flame's plain one.
    ///
    /// With `fills_view`, even a view that is not deep gets the samples that a whole flame's would.
    pub fn without_trial(
        flame: &Flame,
        work: &Work,
        fills_view: bool,
    ) -> Result<Option<Self>, Error> {
        let can_steer = can_steer(&work.program);
        match flame.sampling {
            Some(Sampling::Steered) if can_steer => return Ok(None),
            Some(Sampling::Steered) => {
                return Err(Error::Limit(
                    "a solid, a final xform that remembers earlier steps and very long loops cannot be steered".into(),
                ));
            }
            Some(Sampling::Plain) if !fills_view => return Ok(Some(Self::PLAIN)),
            _ => {}
        }
        Ok(match surveyed_share(flame, work) {
            ..DEEP_SHARE if can_steer && flame.sampling.is_none() => None,
            share if fills_view && share > 0.0 => Some(Self::plain_for(flame, share)),
            _ => Some(Self::PLAIN),
        })
    }

    fn plain_for(flame: &Flame, share: f64) -> Self {
        let wanted = (USUAL_SHARE / share).min(MOST_EFFORT);
        Self {
            steered_share: None,
            effort: (wanted / zoom_factor(flame)).max(1.0),
        }
    }
}

/// The factor on the iterations by which `zoom` already makes up for a small view.
fn zoom_factor(flame: &Flame) -> f64 {
    (flame.samples_per_pixel() / flame.quality).max(1.0)
}

/// The share of the visible points that land in the picture, or 1 if the host sees too few to tell.
fn surveyed_share(flame: &Flame, work: &Work) -> f64 {
    let [a, b, c, d, e, f] = work.moments[0].camera.map(f64::from);
    let [width, height] = [work.grid.width, work.grid.height].map(|side| 0.0..f64::from(side));
    let steps =
        survey::steps(work, flame, SURVEY_FUSE).take(survey::affordable(work, SURVEY_STEPS));
    let (mut visible, mut hits) = (0, 0);
    for [x, y] in steps.filter_map(|visit| visit.shown) {
        visible += 1;
        hits += usize::from(
            width.contains(&(a * x + c * y + e)) && height.contains(&(b * x + d * y + f)),
        );
        if hits == SURVEY_HITS {
            break;
        }
    }
    match hits > 0 || f64::from(visible) * DEEP_SHARE > 1.0 {
        true => hits as f64 / f64::from(visible),
        false => 1.0,
    }
}

/// What a small render of a view has found. It is the same each time on one device.
#[derive(Debug, Clone, Copy)]
pub struct Trial {
    pub plan: SamplingPlan,
    /// The light of the view's typical sample at brightness 1. There is none if no sample was found.
    pub light: Option<f64>,
}

impl Trial {
    /// Finds the plan and the light of any view. It takes the backend's histogram.
    pub fn of_view(
        backend: &mut dyn Backend,
        flame: &Flame,
        wanted: Wanted,
    ) -> Result<Self, Error> {
        let work = Work::of_any_size(flame, SamplingPlan::PLAIN)?;
        let Some(plan) = SamplingPlan::without_trial(flame, &work, true)? else {
            return Self::of_deep_view(backend, flame, work.arithmetic.precision, wanted);
        };
        let mut small = small(flame, work.arithmetic.precision);
        small.quality *= plan.effort * zoom_factor(flame).min(MOST_EFFORT);
        let work = Arc::new(Work::new(&[(&small, 1.0)])?);
        let exposure = Exposure::new(&small, &work)?;
        backend.start(work.clone(), &exposure, 0)?;
        let counts = fill(backend, &work, wanted)?;
        let light = light(backend, exposure, counts.iterations as f64)?;
        Ok(Self { plan, light })
    }

    /// Tries steering, and takes it if it gives less noise than plain sampling would in the same time.
    pub(crate) fn of_deep_view(
        backend: &mut dyn Backend,
        flame: &Flame,
        precision: Precision,
        wanted: Wanted,
    ) -> Result<Self, Error> {
        let small = small(flame, precision);
        let plain = Work::new(&[(&small, 1.0)])?;
        let exposure = Exposure::new(&small, &plain)?;
        let mut work = Work::on_grid(&[(&small, 1.0)], plain.grid, SamplingPlan::TRIAL)?;
        // That makes two rounds for each layer.
        work.iterations = 2 * work.layers as u64;
        let work = Arc::new(work);
        backend.start(work.clone(), &exposure, 0)?;
        let counts = fill(backend, &work, wanted)?;
        let Report {
            halves,
            steps,
            share,
        } = backend.steering().cloned().unwrap_or_default();
        let of_plain = halves.gap_of_independent(steps as f64 * STEERED_STEP_COST * share / 2.0);
        let of_steered = halves.gap().map(|gap| {
            if gap < UNLIKE_GAP[0] {
                gap
            } else {
                gap * UNLIKE_GAP[1]
            }
        });
        log::info!(
            "a trial of {steps} steps finds {share:.2e} of the samples in view, with a gap of {:.2} against {:.2} for plain sampling",
            halves.gap().unwrap_or(f64::INFINITY),
            of_plain.unwrap_or(f64::INFINITY)
        );
        // If only one half found the view, steering is the last hope where plain sampling would be black.
        let is_better = of_steered
            .zip(of_plain)
            .map_or(share * MOST_EFFORT < DEEP_SHARE, |(steered, plain)| {
                steered < plain
            });
        let plan = match flame.sampling {
            _ if share == 0.0 => SamplingPlan::PLAIN,
            None if !is_better => SamplingPlan::plain_for(flame, share),
            _ => SamplingPlan {
                steered_share: Some(share),
                effort: share.max(zoom_factor(flame).recip()),
            },
        };
        let light = light(backend, exposure, counts.plotted as f64 / share)?;
        Ok(Self { plan, light })
    }
}

/// The same view in a few pixels, without a gutter.
fn small(flame: &Flame, precision: Precision) -> Flame {
    let longer = flame.size[0].max(flame.size[1]).max(1);
    let mut small = reframed(
        flame,
        flame
            .size
            .map(|side| (u64::from(side) * u64::from(TRIAL_SIDE)).div_ceil(longer.into()) as u32),
    );
    (small.quality, small.estimator.radius) = (TRIAL_QUALITY, 0.0);
    (small.filter, small.filter_kernel) = (0.0, FilterKernel::None);
    small.precision = Some(precision);
    small
}

/// The mean over the histogram's samples of the logarithm that exposing takes. They stand for so many plain iterations.
fn light(
    backend: &mut dyn Backend,
    mut exposure: Exposure,
    iterations: f64,
) -> Result<Option<f64>, Error> {
    exposure.normalise(iterations, 1);
    let alphas = backend
        .read_histogram()?
        .into_iter()
        .map(|cell| cell[3] as f64);
    let lights = alphas
        .clone()
        .map(|alpha| alpha * (alpha * f64::from(exposure.density)).ln_1p());
    let mean = lights.sum::<f64>() / alphas.sum::<f64>();
    Ok(Some(mean).filter(|&mean| mean > 0.0 && exposure.shading.is_none()))
}

/// Iterates until the work that the backend has taken up is done.
pub(crate) fn fill(
    backend: &mut dyn Backend,
    work: &Work,
    wanted: Wanted,
) -> Result<Counts, Error> {
    let mut counts = Counts::default();
    while counts.iterations < work.iterations {
        if !wanted() {
            return Err(Error::Stopped);
        }
        counts = backend.iterate(BATCH)?;
    }
    Ok(counts)
}

/// Gives a steered histogram its work again until its halves agree. There are no halves unless it is steered.
#[derive(Debug, Clone, Default)]
pub struct Settling {
    /// The halves of the works that the backend has finished.
    earlier: Halves,
    pub repeats: u64,
}

impl Settling {
    /// The halves of all rounds so far.
    pub fn halves(&self, backend: &dyn Backend) -> Option<Halves> {
        let mut halves = backend.steering()?.halves.clone();
        halves.add(&self.earlier, 1.0);
        Some(halves)
    }

    /// Whether the backend's finished work should be repeated.
    pub fn wants_more(&self, backend: &dyn Backend) -> bool {
        self.repeats + 1 < MOST_REPEATS
            && self.halves(backend).is_some_and(|halves| !halves.agree())
    }

    pub fn repeat(
        &mut self,
        backend: &mut dyn Backend,
        work: &Arc<Work>,
        seed: u64,
    ) -> Result<(), Error> {
        self.earlier = self.halves(backend).unwrap_or_default();
        self.repeats += 1;
        backend.carry_on(work.clone(), nth_seed(seed, self.repeats << 40))
    }
}
