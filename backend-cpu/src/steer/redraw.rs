//! Redraws many paths at once. A job makes sixteen attempts at a time, which all take its path's xforms and so make a
//! bundle. It therefore holds one more step after sixteen misses, where a GPU does after eight.

use std::ops::Range;
use std::sync::Arc;

use fearless_simd::Simd;
use flamewright_compiler::POINT_VALUES;
use flamewright_engine::generator::unit;
use flamewright_engine::gpu::layout::SteerArguments;
use flamewright_engine::steer::{Draws, MAX_DEPTH, MISSES_PER_STEP, Step};

use super::State;
use super::bundle::{Bundle, Stepper};
use crate::lanes::{LANES, Vector};
use crate::memory::prefetch;

/// The jobs that are under way at once. More make longer runs of each tape, until they crowd the cache.
const JOBS: usize = 64;

/// A sample's column, row, colour and weight.
pub type Landing = [f32; 4];

#[derive(Clone, Default)]
pub struct Path {
    held: Arc<[Step]>,
    /// The step of the pool that came before the held ones.
    source: u32,
    landing: Landing,
    pub distance: f32,
}

#[derive(Default)]
pub struct Redrawn {
    /// The new paths, each with its number.
    pub paths: Vec<(usize, Path)>,
    /// The samples to plot, each with a random word.
    pub samples: Vec<(Landing, u32)>,
    pub steps: u32,
    pub ran_out: bool,
}

struct Job<'a> {
    number: usize,
    path: &'a Path,
    draws: Draws,
    /// The redraws that are still to come, the one under way included, and that one's misses.
    left: u32,
    misses: u32,
    /// Each attempt's random numbers, and its step of the pool unless it has found none.
    attempts: [Draws; LANES],
    sources: [Option<u32>; LANES],
    /// The attempts' depth, and the steps that they have yet to take.
    depth: u32,
    untaken: u32,
    /// Their points before the final routine, for those that skip it.
    unfinished: [Vector; 4],
}

pub struct Redraw<'a> {
    state: &'a State,
    k: &'a SteerArguments,
    stepper: Stepper<'a>,
    result: Redrawn,
}

impl<'a> Redraw<'a> {
    pub(super) fn new(state: &'a State, k: &'a SteerArguments) -> Self {
        Self {
            state,
            k,
            stepper: Stepper::new(&state.work, &state.tapes, k.moment as usize),
            result: Redrawn::default(),
        }
    }

    #[inline(always)]
    pub fn run<S: Simd>(mut self, simd: S, mut numbers: Range<u32>) -> Redrawn {
        let mut bundles = vec![Bundle::new(&self.state.work); JOBS];
        let mut jobs: Vec<_> = bundles
            .iter_mut()
            .map_while(|bundle| self.next_job(bundle, &mut numbers))
            .collect();
        while !jobs.is_empty() {
            bundles.truncate(jobs.len());
            for (job, bundle) in jobs.iter_mut().zip(&mut bundles) {
                self.prepare_step(job, bundle);
            }
            self.stepper.step(simd, &mut bundles);
            self.result.steps += (LANES * jobs.len()) as u32;
            for index in (0..jobs.len()).rev() {
                if jobs[index].untaken > 0 || self.judge(&mut jobs[index], &mut bundles[index]) {
                    continue;
                }
                match self.next_job(&mut bundles[index], &mut numbers) {
                    Some(job) => jobs[index] = job,
                    None => drop((jobs.swap_remove(index), bundles.swap_remove(index))),
                }
            }
        }
        self.result.ran_out = self.stepper.ran_out;
        self.result
    }

    /// Gives a bundle the next job that has anything to do.
    fn next_job(&self, bundle: &mut Bundle, numbers: &mut Range<u32>) -> Option<Job<'a>> {
        let k = self.k;
        let start = |job: u32| {
            let mut draws = Draws::of(job, k.key);
            let left = (k.draws + unit(draws.take())) as u32;
            (left > 0).then_some(((job / k.jobs_per_path) as usize, draws, left))
        };
        let (number, draws, left) = numbers.find_map(start)?;
        let mut job = Job {
            number,
            path: &self.state.paths[number],
            draws,
            left,
            misses: 0,
            attempts: Default::default(),
            sources: Default::default(),
            depth: 0,
            untaken: 0,
            unfinished: Default::default(),
        };
        self.begin_attempts(&mut job, bundle);
        Some(job)
    }

    fn held(&self, job: &Job) -> u32 {
        if self.k.is_new != 0 {
            1
        } else {
            job.path.held.len() as u32
        }
    }

    #[inline(always)]
    fn step_of(&self, job: &Job, index: u32) -> Step {
        match job.path.held.get(index as usize) {
            Some(&step) => step,
            None if self.k.is_new != 0 => Step::default(),
            None => self
                .state
                .pool
                .step(job.path.source - (index - job.path.held.len() as u32)),
        }
    }

    fn begin_attempts(&self, job: &mut Job, bundle: &mut Bundle) {
        job.depth = self.held(job) + job.misses / LANES as u32;
        job.untaken = job.depth;
        let (pool, oldest) = (
            &self.state.pool,
            (job.depth > 1).then(|| self.step_of(job, job.depth - 1).xform),
        );
        for lane in 0..LANES {
            job.sources[lane] = pool.pick(oldest, &mut job.draws);
            job.sources[lane].inspect(|&source| prefetch(pool.point(source), 0));
            job.attempts[lane] = Draws(job.draws.take());
        }
        for (lane, source) in job.sources.iter().enumerate() {
            source.inspect(|&source| bundle.set_walker(lane, pool.point(source)));
        }
    }

    #[inline(always)]
    fn prepare_step(&self, job: &mut Job, bundle: &mut Bundle) {
        job.untaken -= 1;
        let (step, kept_bits) = (self.step_of(job, job.untaken), job.depth - 1 - job.untaken);
        for (draws, attempt) in bundle.draws.iter_mut().zip(&job.attempts) {
            *draws = attempt.for_step(job.untaken);
        }
        if job.untaken == 0 {
            job.unfinished
                .copy_from_slice(&bundle.values[..=POINT_VALUES]);
        }
        bundle.prepare(
            (job.untaken > 0).then_some(step.xform),
            self.stepper.draws.then_some(
                #[inline(always)]
                |draws| step.redrawn(kept_bits, draws),
            ),
        );
    }

    /// Where an attempt has landed, and how far that is from the middle of the view.
    fn landing(&self, job: &Job, bundle: &Bundle, lane: usize) -> (Landing, f32) {
        let (k, moment) = (self.k, &self.state.work.moments[self.k.moment as usize]);
        let is_finished = unit(job.attempts[lane].word(0)) < moment.final_probability;
        let values = if is_finished {
            &bundle.values[..]
        } else {
            &job.unfinished
        };
        let ([a, b, c, d, e, f], x, y) = (moment.camera, values[0].0[lane], values[1].0[lane]);
        // A product of two f32s is exact in f64, so this rounds as little as a fused sum would.
        let [column, row] = [[a, c, e], [b, d, f]].map(|row| {
            let [of_x, of_y, shift] = row.map(f64::from);
            (of_x * f64::from(x) + of_y * f64::from(y) + shift) as f32
        });
        let weight = job.sources[lane].map_or(0.0, |_| values[3].0[lane]);
        let distance = (2.0 * column / k.width as f32 - 1.0)
            .abs()
            .max((2.0 * row / k.height as f32 - 1.0).abs());
        (
            [column, row, values[2].0[lane], weight],
            if weight > 0.0 {
                distance.min(f32::MAX)
            } else {
                f32::MAX
            },
        )
    }

    /// Goes through the attempts in order, for as long as they have the depth that the redraw under way has come to. Tells
    /// whether the job has begun more.
    fn judge(&mut self, job: &mut Job, bundle: &mut Bundle) -> bool {
        let (k, held) = (self.k, self.held(job));
        let most_misses = if k.is_new != 0 {
            1
        } else {
            k.misses / MISSES_PER_STEP * LANES as u32
        };
        for lane in 0..LANES {
            if job.left == 0 || held + job.misses / LANES as u32 != job.depth {
                break;
            }
            let (landing, distance) = self.landing(job, bundle, lane);
            let has_hit = distance < k.reach;
            job.misses += 1;
            if !has_hit && job.misses < most_misses && held + job.misses / LANES as u32 <= MAX_DEPTH
            {
                continue;
            }
            if k.plots != 0 {
                self.result.samples.push((
                    if has_hit { landing } else { job.path.landing },
                    job.draws.take(),
                ));
            } else if has_hit || k.is_new != 0 {
                let attempt = job.attempts[lane];
                let redrawn = |index| {
                    self.step_of(job, index)
                        .redrawn(job.depth - 1 - index, attempt.for_step(index))
                };
                let held = match self.stepper.draws {
                    true => (0..job.depth).map(redrawn).collect(),
                    false => self.steps_of(job),
                };
                let source = job.sources[lane].unwrap_or(0);
                self.result.paths.push((
                    job.number,
                    Path {
                        held,
                        source,
                        landing,
                        distance,
                    },
                ));
            } else {
                let (source, held) = (job.path.source - (job.depth - held), self.steps_of(job));
                self.result.paths.push((
                    job.number,
                    Path {
                        held,
                        source,
                        ..*job.path
                    },
                ));
            }
            (job.left, job.misses) = (job.left - 1, 0);
        }
        if job.left > 0 {
            self.begin_attempts(job, bundle);
        }
        job.left > 0
    }

    /// The path's own steps, down to the attempts' depth.
    fn steps_of(&self, job: &Job) -> Arc<[Step]> {
        (0..job.depth)
            .map(|index| self.step_of(job, index))
            .collect()
    }
}
