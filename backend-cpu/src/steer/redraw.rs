//! Redraws many paths at once. Each job is a state machine that asks for one step at a time.

use std::ops::Range;
use std::sync::Arc;

use fearless_simd::Simd;
use flamewright_engine::generator::unit;
use flamewright_engine::gpu::layout::SteerArguments;
use flamewright_engine::steer::{Draws, MAX_DEPTH, MISSES_PER_STEP, Step};

use super::State;
use super::walkers::{Order, WEIGHT, Walkers};

/// The jobs that are under way at once. More make longer vectors, until their paths crowd the cache.
const WALKERS: u32 = 512;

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
    walker: u32,
    draws: Draws,
    /// The redraws that are still to come, this one included.
    left: u32,
    misses: u32,
    /// The attempt under way: its random numbers, its step of the pool, its depth and the steps that it has yet to take.
    attempt: Draws,
    source: u32,
    depth: u32,
    untaken: u32,
}

pub struct Redraw<'a> {
    state: &'a State,
    k: &'a SteerArguments,
    walkers: Walkers<'a>,
    result: Redrawn,
}

impl<'a> Redraw<'a> {
    pub(super) fn new(state: &'a State, k: &'a SteerArguments) -> Self {
        Self {
            state,
            k,
            walkers: Walkers::new(
                &state.work,
                &state.tapes,
                k.moment as usize,
                WALKERS as usize,
            ),
            result: Redrawn::default(),
        }
    }

    #[inline(always)]
    pub fn run<S: Simd>(mut self, simd: S, mut numbers: Range<u32>) -> Redrawn {
        let mut jobs: Vec<_> = (0..WALKERS)
            .filter_map(|walker| self.next_job(walker, &mut numbers))
            .collect();
        while !jobs.is_empty() {
            jobs.iter_mut().for_each(|job| self.order_step(job));
            self.walkers.step(simd);
            self.result.steps += jobs.len() as u32;
            jobs.retain_mut(|job| {
                if job.untaken > 0 || self.judge(job) {
                    return true;
                }
                self.next_job(job.walker, &mut numbers)
                    .map(|next| *job = next)
                    .is_some()
            });
        }
        self.result.ran_out = self.walkers.ran_out;
        self.result
    }

    /// Gives a walker the next job that has anything to do.
    fn next_job(&mut self, walker: u32, numbers: &mut Range<u32>) -> Option<Job<'a>> {
        let (k, state) = (self.k, self.state);
        numbers.find_map(|job| {
            let (number, mut draws) = ((job / k.jobs_per_path) as usize, Draws::of(job, k.key));
            let mut job = Job {
                number,
                path: &state.paths[number],
                walker,
                left: (k.draws + unit(draws.take())) as u32,
                draws,
                misses: 0,
                attempt: Draws::default(),
                source: 0,
                depth: 0,
                untaken: 0,
            };
            (job.left > 0).then(|| {
                self.begin_attempt(&mut job);
                job
            })
        })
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

    /// A step of the attempt that is under way.
    #[inline(always)]
    fn redrawn_step(&self, job: &Job, index: u32) -> Step {
        let step = self.step_of(job, index);
        if !self.walkers.draws {
            return step;
        }
        step.redrawn(job.depth - 1 - index, job.attempt.for_step(index))
    }

    /// If the pool has no walker for the attempt, it takes only the final step, with a point that is hidden.
    fn begin_attempt(&mut self, job: &mut Job) {
        job.depth = self.held(job) + job.misses / MISSES_PER_STEP;
        let oldest = (job.depth > 1).then(|| self.step_of(job, job.depth - 1).xform);
        let source = self.state.pool.pick(oldest, &mut job.draws);
        job.attempt = Draws(job.draws.take());
        match source {
            Some(source) => self
                .walkers
                .numbers(job.walker)
                .copy_from_slice(self.state.pool.point(source)),
            None => self.walkers.numbers(job.walker)[WEIGHT] = 0.0,
        }
        (job.source, job.untaken) = source.map_or((0, 1), |source| (source, job.depth));
    }

    #[inline(always)]
    fn order_step(&mut self, job: &mut Job) {
        job.untaken -= 1;
        let order = Order {
            walker: job.walker,
            step: self.redrawn_step(job, job.untaken),
            draws: job.attempt.for_step(job.untaken),
        };
        if job.untaken > 0 {
            self.walkers.order_xform(order);
        } else if unit(job.attempt.word(0))
            < self.state.work.moments[self.k.moment as usize].final_probability
        {
            self.walkers.order_final(order);
        }
    }

    /// Ends an attempt, and tells whether the job has begun another.
    fn judge(&mut self, job: &mut Job) -> bool {
        let (k, numbers) = (self.k, self.walkers.numbers(job.walker));
        let [a, b, c, d, e, f] = self.state.work.moments[k.moment as usize].camera;
        let (x, y) = (numbers[0], numbers[1]);
        let landing = [
            x.mul_add(a, y.mul_add(c, e)),
            x.mul_add(b, y.mul_add(d, f)),
            numbers[2],
            numbers[WEIGHT],
        ];
        let [across, down] = [(landing[0], k.width), (landing[1], k.height)]
            .map(|(place, side)| (2.0 * place / side as f32 - 1.0).abs());
        let distance = if landing[3] > 0.0 {
            across.max(down).min(f32::MAX)
        } else {
            f32::MAX
        };
        let has_hit = distance < k.reach;
        job.misses += 1;
        if has_hit
            || job.misses >= k.misses
            || self.held(job) + job.misses / MISSES_PER_STEP > MAX_DEPTH
        {
            if k.plots != 0 {
                self.result.samples.push((
                    if has_hit { landing } else { job.path.landing },
                    job.draws.take(),
                ));
            } else {
                let path = self.new_path(job, has_hit, landing, distance);
                self.result.paths.push((job.number, path));
            }
            (job.left, job.misses) = (job.left - 1, 0);
        }
        if job.left > 0 {
            self.begin_attempt(job);
        }
        job.left > 0
    }

    /// The path that an attempt has made or, if it has missed, the old one at the attempt's depth.
    fn new_path(&self, job: &Job, has_hit: bool, landing: Landing, distance: f32) -> Path {
        if has_hit || self.k.is_new != 0 {
            let held = (0..job.depth)
                .map(|index| self.redrawn_step(job, index))
                .collect();
            return Path {
                held,
                source: job.source,
                landing,
                distance,
            };
        }
        Path {
            held: (0..job.depth)
                .map(|index| self.step_of(job, index))
                .collect(),
            source: job.path.source - (job.depth - self.held(job)),
            ..*job.path
        }
    }
}
