//! Takes a backend's paths through the rounds of one work, launch by launch.

use std::sync::Arc;
use std::time::{Duration, Instant};

use flamewright_compiler::Program;

use super::{Draws, HALVES_SIDE, Halves, MAX_DEPTH, MISSES_PER_STEP};
use crate::generator::key;
use crate::gpu::layout::SteerArguments;
use crate::render::nth_seed;
use crate::work::Work;
use crate::{Counts, Error};

/// The misses after which a redraw gives up and keeps the old sample.
const MOST_MISSES: u32 = 12 * MISSES_PER_STEP;
/// One path in so many survives a narrowing. This share gives the least noise for the work.
const THINNING: usize = 4;
/// A round that has narrowed so often has found nothing.
const MOST_LEVELS: u32 = 100;
/// The plotted samples of a path. More are cheaper, but make threads and blotches.
const DRAWS_PER_PATH: [f64; 2] = [4.0, 32.0];
/// A work has so many paths in all if it can, which gets the view's brightness right to about 1%.
const WANTED_PATHS: f64 = (1 << 19) as f64;
/// A round plots at most so many times its share. The halves still count it in full, and so disagree.
const MOST_EXCESS: f64 = 64.0;
/// A blurred frame has a round for each of its times, or at least so many.
const LEAST_TIMES: usize = 16;
/// A trial plots so many samples for each path, and gives up after so many steps for each.
const TRIAL_DRAWS: f64 = 8.0;
const TRIAL_STEPS: u64 = 50_000;
/// The instructions that one job may take at worst, which keeps it within a desktop's watchdog.
const JOB_INSTRUCTIONS: usize = 1_000_000_000;
const MOST_DRAWS_PER_JOB: usize = 8;
/// The time that a launch should take. A shorter one would mostly wait for its slowest job.
const LAUNCH: Duration = Duration::from_millis(30);

/// A backend's paths and its pool.
pub trait Paths {
    /// Starts the pool's walkers anew, and keeps their xforms and points.
    fn fill_pool(&mut self, k: &SteerArguments) -> Result<(), Error>;

    /// Runs the launch's jobs. Each redraws one path, and either plots the results or makes the result the path.
    fn redraw(&mut self, k: &SteerArguments) -> Result<Tally, Error>;

    /// How far each path's sample is from the middle of the view, which ends at 1. A hidden one is at `f32::MAX`.
    fn distances(&mut self) -> Result<Vec<f32>, Error>;

    /// Makes each path a copy of its parent. A parent is its own.
    fn copy(&mut self, k: &SteerArguments, parents: &[u32]) -> Result<(), Error>;
}

/// What one launch did. GPUs count in this layout.
#[repr(C)]
#[derive(Debug, Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Tally {
    /// The samples that were plotted in each cell of the grid of [`Halves`].
    pub plotted: [u32; (HALVES_SIDE * HALVES_SIDE) as usize],
    pub steps: u32,
    /// Not 0 if a step ran out of rounds.
    pub ran_out: u32,
}

/// What the rounds of one work have found so far.
#[derive(Debug, Clone, Default)]
pub struct Report {
    pub halves: Halves,
    /// The xforms and final routines that were evaluated.
    pub steps: u64,
    /// The mean, over all of the work's rounds, of the view's share of the samples. It is complete when they are.
    pub share: f64,
}

/// Whether a program's final routine remembers nothing, and its steps are short enough to be taken hundreds at a time.
pub fn can_steer(program: &Program) -> bool {
    !program.final_xform.changes_channels() && most_draws_per_job(program) > 0
}

fn most_draws_per_job(program: &Program) -> usize {
    let costliest = program.xform.costs().into_iter().fold(1, usize::max);
    // An f64 function is a series, and the program may be compiled again in f64.
    let worst = costliest.saturating_mul(8 * (MOST_MISSES * MAX_DEPTH) as usize);
    (JOB_INSTRUCTIONS / worst).min(MOST_DRAWS_PER_JOB)
}

#[derive(Debug, Clone, Copy)]
enum Stage {
    Begin,
    /// The paths are being redrawn in a window that has been narrowed so often.
    Narrow(u32),
    /// The paths are being plotted, and each sample adds this to its half.
    Plot(f64),
}

pub struct Rounds {
    work: Arc<Work>,
    seed: u64,
    count: u64,
    round: u64,
    stage: Stage,
    /// The arguments of the next launch.
    k: SteerArguments,
    /// The share of all samples that the window has.
    share: f64,
    /// The stages so far, which numbers their keys.
    stages: u64,
    draws_per_launch: f64,
    counts: Counts,
    pub report: Report,
}

impl Rounds {
    /// `k` has the number of paths and the backend's own places.
    pub fn new(work: Arc<Work>, seed: u64, k: SteerArguments) -> Self {
        let (iterations, paths) = (work.iterations as f64, f64::from(k.paths));
        let draws = (iterations / WANTED_PATHS).clamp(DRAWS_PER_PATH[0], DRAWS_PER_PATH[1]);
        let least = work.layers * work.times().min(LEAST_TIMES);
        let count = ((iterations / (paths * draws)).ceil() as u64).max(least as u64);
        let (grid, quantization) = (work.grid, work.quantization);
        Self {
            seed,
            count: count.next_multiple_of(2 * work.layers as u64),
            round: 0,
            stage: Stage::Begin,
            k: SteerArguments {
                xforms: work.xforms() as u32,
                column_mask: work.columns() as u32 - 1,
                row_length: if work.xaos { work.columns() as u32 } else { 0 },
                width: grid.width,
                height: grid.height,
                first_row: work.first_row,
                all_rows: work.all_rows,
                last_level: quantization.last_level,
                level_scale: quantization.scale,
                level_spread: quantization.spread,
                gain: quantization.gain as f32,
                ..k
            },
            share: 0.0,
            stages: 0,
            draws_per_launch: paths,
            counts: Counts::default(),
            report: Report::default(),
            work,
        }
    }

    /// Goes on for `budget` and one more launch, or to the end. Gives the counts since the start.
    pub fn advance(&mut self, paths: &mut impl Paths, budget: Duration) -> Result<Counts, Error> {
        let started = Instant::now();
        while self.round < self.count {
            match self.stage {
                Stage::Begin => self.begin(paths)?,
                Stage::Narrow(level) => self.narrow(paths, level)?,
                Stage::Plot(worth) => self.plot(paths, worth)?,
            }
            if started.elapsed() >= budget {
                break;
            }
        }
        Ok(self.counts)
    }

    fn is_trial(&self) -> bool {
        self.work.plan.is_trial()
    }

    /// The work's iterations that the rounds before this one stand for.
    fn iterations_before(&self, round: u64) -> u64 {
        (u128::from(self.work.iterations) * u128::from(round) / u128::from(self.count)) as u64
    }

    fn iterations_of_round(&self) -> u64 {
        self.iterations_before(self.round + 1) - self.iterations_before(self.round)
    }

    fn new_key(&mut self) -> u32 {
        self.stages += 1;
        key(nth_seed(self.seed, self.stages))[1]
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.k.key, self.k.first_job) = (stage, self.new_key(), 0);
    }

    /// Layers take turns at the rounds, and the times of a frame follow the golden ratio.
    fn begin(&mut self, paths: &mut impl Paths) -> Result<(), Error> {
        let (layers, times) = (self.work.layers as u64, self.work.times() as u64);
        let phase = nth_seed(0, self.round / layers) >> 32;
        let phase = (phase + u64::from(key(self.seed)[0])) % (1 << 32);
        self.k = SteerArguments {
            moment: (self.round % layers * times + ((phase * times) >> 32)) as u32,
            pool_key: self.new_key(),
            reach: f32::MAX,
            is_new: 1,
            misses: 1,
            plots: 0,
            draws: 1.0,
            jobs_per_path: 1,
            ..self.k
        };
        self.share = 1.0;
        self.enter(Stage::Narrow(0));
        paths.fill_pool(&self.k)
    }

    /// Runs some of the stage's jobs, and gives what they did and the share of all its jobs that is done.
    fn launch(&mut self, paths: &mut impl Paths) -> Result<(Tally, f64), Error> {
        let k = &mut self.k;
        let (all, draws) = (k.paths * k.jobs_per_path, f64::from(k.draws.max(1.0)));
        let wanted = (self.draws_per_launch / draws) as u32;
        k.jobs = wanted.max(k.paths / 8).min(all - k.first_job);
        let started = Instant::now();
        let tally = paths.redraw(k)?;
        if tally.ran_out != 0 && !self.work.program.with_run_time_loops.is_empty() {
            return Err(self.work.out_of_rounds());
        }
        let fitting = f64::from(k.jobs) * draws * LAUNCH.div_duration_f64(started.elapsed());
        // A launch that was cut short by the end of its stage says little about larger ones.
        if k.jobs >= wanted || started.elapsed() > LAUNCH {
            self.draws_per_launch = fitting.min(4.0 * self.draws_per_launch);
        }
        k.first_job += k.jobs;
        self.report.steps += u64::from(tally.steps);
        Ok((tally, f64::from(k.first_job) / f64::from(all)))
    }

    fn narrow(&mut self, paths: &mut impl Paths, level: u32) -> Result<(), Error> {
        if self.launch(paths)?.1 < 1.0 {
            return Ok(());
        }
        if self.k.reach == 1.0 {
            self.begin_plotting();
            return Ok(());
        }
        // The window ends at a sample that does not survive. With that, choosing it by the samples adds no bias.
        let distances = paths.distances()?;
        let (count, mut sorted) = (distances.len(), distances.clone());
        let reach = sorted
            .select_nth_unstable_by(count / THINNING, f32::total_cmp)
            .1
            .max(1.0);
        let survives = |path: &u32| distances[*path as usize] < reach;
        let survivors: Vec<_> = (0..count as u32).filter(survives).collect();
        let allowed = TRIAL_STEPS * count as u64 * (self.round + 1);
        if survivors.is_empty()
            || level == MOST_LEVELS
            || self.is_trial() && self.report.steps > allowed
        {
            let iterations = self.iterations_of_round() as f64;
            self.report
                .halves
                .record(self.half(), std::iter::empty(), iterations);
            self.end_round();
            return Ok(());
        }
        self.share *= survivors.len() as f64 / count as f64;
        let first = Draws(self.new_key()).word(0) as usize % survivors.len();
        let mut copied = survivors.iter().copied().cycle().skip(first);
        let parent = |path| Some(path).filter(survives).or_else(|| copied.next());
        let parents: Vec<_> = (0..count as u32).filter_map(parent).collect();
        (self.k.reach, self.k.is_new, self.k.misses) = (reach, 0, MOST_MISSES);
        self.enter(Stage::Narrow(level + 1));
        paths.copy(&self.k, &parents)
    }

    fn begin_plotting(&mut self) {
        let (iterations, paths) = (self.iterations_of_round() as f64, f64::from(self.k.paths));
        let (wanted, samples) = match self.work.plan.steered_share.filter(|_| !self.is_trial()) {
            Some(share) => {
                let wanted = iterations * self.share / share;
                (wanted, wanted.min(MOST_EXCESS * iterations))
            }
            None => (iterations * self.share, TRIAL_DRAWS * paths),
        };
        let most = most_draws_per_job(&self.work.program).max(1) as f64;
        let jobs_per_path = (samples / paths / most).ceil().max(1.0);
        self.k.plots = 1;
        self.k.jobs_per_path = jobs_per_path as u32;
        self.k.draws = (samples / paths / jobs_per_path) as f32;
        self.report.share += self.share / self.count as f64;
        self.enter(Stage::Plot(wanted / samples.max(f64::MIN_POSITIVE)));
    }

    fn plot(&mut self, paths: &mut impl Paths, worth: f64) -> Result<(), Error> {
        let (tally, done) = self.launch(paths)?;
        let before = self.counts.iterations;
        let of_round = (self.iterations_of_round() as f64 * done) as u64;
        self.counts.iterations = self.iterations_before(self.round) + of_round;
        self.counts.plotted += tally.plotted.iter().copied().map(u64::from).sum::<u64>();
        let samples = tally.plotted.iter().map(|&count| worth * f64::from(count));
        self.report.halves.record(
            self.half(),
            samples,
            (self.counts.iterations - before) as f64,
        );
        if done == 1.0 {
            self.end_round();
        }
        Ok(())
    }

    fn half(&self) -> usize {
        (self.round / self.work.layers as u64 % 2) as usize
    }

    fn end_round(&mut self) {
        self.round += 1;
        (self.stage, self.counts.iterations) = (Stage::Begin, self.iterations_before(self.round));
    }
}
