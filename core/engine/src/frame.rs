//! One frame of a film, blurred over its moments as flam3-animate blurs it.

use std::collections::HashSet;
use std::sync::Arc;

use flamewright_flame::{Film, Flame, Layer, Precision, Sampling, Shutter, Tone};
use rayon::prelude::*;
use serde::Serialize;

use crate::constants::MAX_MOMENTS;
use crate::constants::TRAJECTORY;
use crate::exposure::Exposure;
use crate::grid::Grid;
use crate::precision::Arithmetic;
use crate::render::nth_seed;
use crate::sampling::{SamplingPlan, Settling, Trial, Wanted, fill};
use crate::tone::ToneMap;
use crate::work::{Recipe, Work};
use crate::{Backend, Counts, Error, Flaw, Image};

/// The host memory for the moments of one frame. A flame with very many xforms gets fewer moments.
const MOMENTS_BYTES: usize = 256 << 20;
/// Moments whose numbers of samples differ by less than this factor are taken to have the same.
const EVEN_SAMPLES: f64 = 1.01;
/// Up to this many moments lie so far apart that walkers must not move from one to the next.
const SEPARATE_MOMENTS: usize = 16;
/// More moments are repeated up to this many in all, so that each gets nearly its exact share of the samples.
const REPEATED_MOMENTS: usize = 1000;

/// All that the host works out for a frame. It needs no device, so it can be made while the device renders another.
pub struct Frame {
    /// The flame in the middle of the frame.
    pub flame: Flame,
    passes: Vec<Pass>,
    tone: Tone,
    /// The moments of a deep view, whose passes are made again once a trial has found its plan.
    deep: Option<Moments>,
}

/// How a frame was sampled.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Sampled {
    #[serde(flatten)]
    pub counts: Counts,
    pub precision: Precision,
    pub sampling: Sampling,
    /// If it was steered, whether its two halves agree.
    pub settled: Option<bool>,
    #[serde(skip)]
    pub flaw: Option<Flaw>,
}

/// All moments of a frame, pass by pass.
struct Moments {
    /// Flames whose code serves all of them.
    outline: Vec<Flame>,
    flames: Vec<Flame>,
    weights: Vec<f64>,
    passes: usize,
    grid: Grid,
    /// The frame's brightness.
    brightness: f64,
}

/// One histogram of a frame: the works that fill it, one after another, and how to expose it.
struct Pass {
    works: Vec<Arc<Work>>,
    exposure: Exposure,
}

/// A flame at one moment, with its temporal weight.
type Weighted<'a> = (&'a Flame, f64);

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

/// The tone of a whole frame. As in flam3, gamma, vibrancy and background are means, and the threshold is the last
/// moment's. The brightness is the highest, which each pass scales down to its own.
fn blended_tone(mut tone: Tone, flames: &[Flame]) -> Tone {
    let tones = || flames.iter().map(|flame| &flame.tone);
    tone.gamma = mean(tones().map(|tone| tone.gamma));
    tone.vibrancy = mean(tones().map(|tone| tone.vibrancy));
    tone.background =
        std::array::from_fn(|channel| mean(tones().map(|tone| tone.background[channel])));
    tone.gamma_threshold = flames[flames.len() - 1].tone.gamma_threshold;
    tone.brightness = tones()
        .map(|tone| tone.brightness)
        .fold(f64::MIN_POSITIVE, f64::max);
    tone
}

/// The most moments that a pass of this flame may have.
fn max_moments(flame: &Flame) -> usize {
    let xforms = flame
        .drawn_layers()
        .map(|layer| layer.xforms.len())
        .fold(1, usize::max);
    let layer_bytes =
        |layer: &Layer| xforms * (1024 + 16 * xforms) + 48 * layer.palette.entries().len();
    let moment_bytes = flame.drawn_layers().map(layer_bytes).sum::<usize>().max(1);
    (MOMENTS_BYTES / moment_bytes / flame.passes as usize).clamp(1, MAX_MOMENTS)
}

/// The works that fill one pass's histogram. `work_of` makes one in which some moments share the samples equally.
///
/// flam3 gives each moment the samples that its own quality and zoom ask for. With equal shares, the closer moments of
/// a zoom would be too dim. Weights would mend that, but not the counts that density estimation goes by.
fn works_of(
    moments: &[Weighted],
    iterations: f64,
    work_of: impl Fn(&[Weighted]) -> Result<Work, Error>,
) -> Result<Vec<Work>, Error> {
    let samples = || {
        moments
            .iter()
            .map(|(flame, _)| flame.iterations_per_pixel())
    };
    let (sum, most) = (samples().sum::<f64>(), samples().fold(0.0, f64::max));
    if samples().all(|samples| samples * EVEN_SAMPLES >= most) {
        return Ok(vec![work_of(moments)?]);
    }
    let shares = samples().map(|samples| samples / sum);
    if moments.len() <= SEPARATE_MOMENTS {
        let all = work_of(moments)?;
        let alone = |(index, share)| one_moment(&all, index, share);
        return Ok(shares.enumerate().map(alone).collect());
    }
    // A trajectory is no longer than one moment's share of the iterations, and repeating must not shorten it.
    let trajectories = (iterations / f64::from(TRAJECTORY)) as usize;
    let room = REPEATED_MOMENTS.min(max_moments(moments[0].0));
    let count = trajectories.min(room).max(moments.len());
    let (mut repeated, mut share_so_far) = (Vec::with_capacity(count), 0.0);
    for (&moment, share) in moments.iter().zip(shares) {
        share_so_far += share;
        repeated.resize((share_so_far * count as f64).round() as usize, moment);
    }
    Ok(vec![work_of(&repeated)?])
}

/// One time of a work, with a share of its iterations. It keeps the work's units, so it can add to the same histogram.
fn one_moment(work: &Work, index: usize, share: f64) -> Work {
    let levels = work.palette.len() / work.moments.len();
    let own = || (index..work.moments.len()).step_by(work.times());
    Work {
        moments: own().map(|moment| work.moments[moment].clone()).collect(),
        choices: own()
            .map(|moment| work.choices_at(moment).clone())
            .collect(),
        palette: own()
            .flat_map(|moment| &work.palette[moment * levels..][..levels])
            .copied()
            .collect(),
        iterations: ((work.iterations as f64 * share).round() as u64).max(1),
        ..work.clone()
    }
}

impl Moments {
    fn passes(&self, arithmetic: Arithmetic, plan: SamplingPlan) -> Result<Vec<Pass>, Error> {
        let recipe = Recipe::new(&Vec::from_iter(&self.outline), arithmetic, plan, self.grid)?;
        let moments: Vec<Weighted> = self
            .flames
            .iter()
            .zip(self.weights.iter().copied())
            .collect();
        let mean_weight = mean(self.weights.iter().copied());
        // Each pass has its stretch of the moments. Its first gives the estimator, and its last the level of light.
        let pass = |(index, moments): (u32, &[Weighted])| {
            let iterations_per_pixel = mean(
                moments
                    .iter()
                    .map(|(flame, _)| flame.iterations_per_pixel()),
            );
            let asked = iterations_per_pixel * self.grid.pixel_count() as f64 / self.passes as f64;
            let works = works_of(moments, asked, |moments| {
                Work::of_recipe(
                    recipe.clone(),
                    iterations_per_pixel,
                    self.passes as u32,
                    moments,
                )
            })?;
            let mut last = moments[moments.len() - 1].0.clone();
            last.estimator = moments[0].0.estimator;
            let mut exposure = Exposure::new(&last, &works[0])?;
            let iterations: f64 = works.iter().map(|work| work.iterations as f64).sum();
            let iterations_of_last =
                iterations * last.iterations_per_pixel() / iterations_per_pixel;
            exposure.normalise(iterations_of_last * mean_weight, index + 1);
            exposure.share *= (last.tone.brightness / self.brightness) as f32;
            let works = works.into_iter().map(Arc::new).collect();
            Ok(Pass { works, exposure })
        };
        (0..)
            .zip(moments.chunks(moments.len() / self.passes))
            .map(pass)
            .collect()
    }
}

impl Pass {
    /// Fills the histogram and exposes it. `seed_of` gives the seed of each work.
    fn expose(
        &self,
        backend: &mut dyn Backend,
        seed_of: impl Fn(u64) -> u64,
        wanted: Wanted,
        sampled: &mut Sampled,
    ) -> Result<(), Error> {
        let (mut exposure, mut settling) = (self.exposure.clone(), Settling::default());
        exposure.cast_shadows(backend)?;
        backend.start(self.works[0].clone(), &exposure, seed_of(0))?;
        for (nth, work) in (0..).zip(&self.works) {
            if nth > 0 {
                backend.carry_on(work.clone(), seed_of(nth))?;
            }
            sampled.counts = sampled.counts + fill(backend, work, wanted)?;
            while self.works.len() == 1 && settling.wants_more(backend) {
                settling.repeat(backend, work, seed_of(nth))?;
                sampled.counts = sampled.counts + fill(backend, work, wanted)?;
            }
            let agree = settling.halves(backend).map(|halves| halves.agree());
            sampled.settled = agree.map(|agree| agree && sampled.settled != Some(false));
        }
        let times = (1 + settling.repeats) as f32;
        (exposure.density, exposure.glow) = (exposure.density / times, exposure.glow / times);
        backend.expose(&exposure)
    }
}

impl Drop for Moments {
    /// One thread would take long to free a thousand flames.
    fn drop(&mut self) {
        std::mem::take(&mut self.flames)
            .into_par_iter()
            .for_each(drop);
    }
}

impl Frame {
    pub fn new(film: &Film, number: i64) -> Result<Self, Error> {
        let shutter = film.shutter(number);
        let passes = shutter.flame.passes as usize;
        let moments_per_pass = shutter.samples().min(max_moments(&shutter.flame));
        Self::of_shutter(film, shutter, passes, moments_per_pass)
    }

    fn of_shutter(
        film: &Film,
        shutter: Shutter,
        passes: usize,
        moments_per_pass: usize,
    ) -> Result<Self, Error> {
        let count = passes * moments_per_pass;
        let flames: Vec<_> = (0..count)
            .into_par_iter()
            .map(|index| shutter.moment(index, count))
            .collect();
        let tone = blended_tone(shutter.flame.tone, &flames);
        let moments = Moments {
            outline: shutter.outline(),
            flames,
            weights: shutter.weights(count),
            passes,
            grid: Grid::new(film.format(), 0)?,
            brightness: tone.brightness,
        };
        let (mut passes, first) = (
            moments.passes(Arithmetic::default(), SamplingPlan::PLAIN)?,
            &moments.flames[0],
        );
        let arithmetic = Arithmetic::of(first, &passes[0].works[0])?;
        if arithmetic != Arithmetic::default() {
            passes = moments.passes(arithmetic, SamplingPlan::PLAIN)?;
        }
        let plan = SamplingPlan::without_trial(first, &passes[0].works[0], film.dive().is_some())?;
        if let Some(plan) = plan {
            if plan != SamplingPlan::PLAIN {
                passes = moments.passes(arithmetic, plan)?;
            }
            passes[0].works[0].check_limit(&shutter.flame)?;
        }
        Ok(Self {
            flame: shutter.flame,
            passes,
            tone,
            deep: plan.is_none().then_some(moments),
        })
    }

    /// Picks one of these frames for each program that they need.
    pub fn each_structure(film: &Film, numbers: &[i64]) -> Vec<i64> {
        let (mut seen, mut firsts) = (HashSet::new(), Vec::new());
        for numbers in numbers.chunks(1024) {
            let structures: Vec<_> = numbers
                .par_iter()
                .map(|&number| film.shutter(number).structure())
                .collect();
            firsts.extend(
                numbers
                    .iter()
                    .zip(structures)
                    .filter_map(|(&n, structure)| seen.insert(structure).then_some(n)),
            );
        }
        firsts
    }

    /// Has the device compile a frame's code and take its memory, without rendering it.
    pub fn warm_up(
        film: &Film,
        number: i64,
        backend: &mut dyn Backend,
        memory: Option<u64>,
    ) -> Result<(), Error> {
        let mut frame = Self::of_shutter(film, film.shutter(number), 1, 2)?;
        let Pass {
            mut works,
            exposure,
        } = frame.passes.swap_remove(0);
        let work = works.swap_remove(0);
        backend.limit_memory(memory);
        if let Some((needs, memory)) = backend
            .needs(&work, &exposure)
            .zip(memory)
            .filter(|(needs, most)| needs > most)
        {
            return Err(Error::out_of_memory(
                needs,
                format!("{} MiB are allowed", memory >> 20),
            ));
        }
        backend.start(work, &exposure, 0)?;
        if backend.device().gpu {
            backend.expose(&exposure)?;
            frame.tone(backend, &mut Image::default())?;
        }
        Ok(())
    }

    /// Fills the histogram and exposes it, unless `wanted` says to give up. Each frame has its own samples.
    pub fn iterate(
        &self,
        backend: &mut dyn Backend,
        seed: u64,
        wanted: Wanted,
    ) -> Result<Sampled, Error> {
        let arithmetic = self.passes[0].works[0].arithmetic;
        let mut planned = None;
        if let Some(moments) = &self.deep {
            let plan =
                Trial::of_deep_view(backend, &self.flame, arithmetic.precision, wanted)?.plan;
            planned.insert(moments.passes(arithmetic, plan)?)[0].works[0]
                .check_limit(&self.flame)?;
        }
        let passes = planned.as_ref().unwrap_or(&self.passes);
        let plan = passes[0].works[0].plan;
        let mut sampled = Sampled {
            precision: arithmetic.precision,
            sampling: plan.sampling(),
            ..Sampled::default()
        };
        for (number, pass) in (0..).zip(passes) {
            let stream = ((self.flame.animation.time as i64) << 16 | number) as u64;
            pass.expose(
                backend,
                |nth| nth_seed(seed, stream ^ nth << 48),
                wanted,
                &mut sampled,
            )?;
        }
        sampled.flaw = Flaw::of(&self.flame, plan, sampled.counts, sampled.settled);
        Ok(sampled)
    }

    /// Fills `image` from what [`Frame::iterate`] left on the device.
    pub fn tone(&self, backend: &mut dyn Backend, image: &mut Image) -> Result<(), Error> {
        image.resize(self.flame.size)?;
        backend.tone(
            &ToneMap::with_tone(&self.flame, &self.tone, image.format(), 0)?,
            0,
            image,
        )
    }
}

#[cfg(test)]
mod tests {
    use flamewright_flame::Plan;

    use super::*;

    #[test]
    fn a_film_needs_no_code_but_that_which_is_warmed_up() {
        // Weights reach 0 and pass through it, xforms and a final one come and go, and a motion brings in a variation.
        let flame = |time: u32, xforms: &str| {
            let text = format!(
                r#"<flame time="{time}" temporal_samples="5">{xforms}<color index="0" rgb="9 9 9"/></flame>"#
            );
            text.parse::<Flame>().unwrap()
        };
        let flames = vec![
            flame(
                0,
                r#"<xform weight="1" spherical="1"><motion motion_frequency="1" swirl="1"/></xform>"#,
            ),
            flame(
                4,
                r#"<xform weight="1" spherical="-1"/><xform weight="1" julian="1"/><finalxform bubble="1"/>"#,
            ),
            flame(8, r#"<xform weight="1" linear="1"/>"#),
        ];
        for plan in [
            Plan::Keyframes,
            Plan::Sequence {
                turn: 4,
                transition: 4,
            },
        ] {
            let film = Film::new(flames.clone(), plan).unwrap();
            let code = |&number: &i64| {
                format!(
                    "{:?}",
                    Frame::new(&film, number).unwrap().passes[0].works[0].program
                )
            };
            let numbers: Vec<_> = film.frames().collect();
            let warmed_up: HashSet<_> = Frame::each_structure(&film, &numbers)
                .iter()
                .map(code)
                .collect();
            assert!(
                numbers
                    .iter()
                    .map(code)
                    .all(|code| warmed_up.contains(&code))
            );
            assert!(2 * warmed_up.len() <= numbers.len());
        }
    }
}
