//! Steering's paths and pool on the CPU. Each thread redraws its share of the paths, all at once, step by step.

mod bundle;
mod pool;
mod redraw;

use std::sync::Arc;
use std::time::Duration;

use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask32x16, u32x16};
use flamewright_engine::gpu::layout::SteerArguments;
use flamewright_engine::steer::{HALVES_SIDE, Paths, Report, Rounds, Step, Tally};
use flamewright_engine::work::Work;
use flamewright_engine::{Counts, Error};
use rayon::prelude::*;

use self::pool::Pool;
use self::redraw::{Landing, Path, Redraw};
use crate::histogram::Histogram;
use crate::lanes::{Generators, LANES, load_columns, whole};
use crate::samples::{Samples, level_of};
use crate::tapes::Tapes;

/// The sizes do not depend on the machine, so neither does the picture.
const PATHS: u32 = 8192;
/// A round's samples repeat the pool's points unless it has several times as many.
const WALKERS: u32 = 4096;

pub struct Steering {
    rounds: Rounds,
    state: State,
}

struct State {
    work: Arc<Work>,
    tapes: Tapes,
    pool: Pool,
    paths: Vec<Path>,
}

impl Steering {
    pub fn new(work: Arc<Work>, seed: u64) -> Self {
        let k = SteerArguments {
            paths: PATHS,
            walkers: WALKERS,
            ..SteerArguments::default()
        };
        Self {
            rounds: Rounds::new(work.clone(), seed, k),
            state: State {
                tapes: Tapes::new(&work),
                pool: Pool::default(),
                paths: vec![Path::default(); PATHS as usize],
                work,
            },
        }
    }

    pub fn batch(
        &mut self,
        level: Level,
        histogram: &Histogram,
        budget: Duration,
    ) -> Result<Counts, Error> {
        let state = &mut self.state;
        self.rounds.advance(
            &mut CpuPaths {
                state,
                level,
                histogram,
            },
            budget,
        )
    }

    pub fn report(&self) -> &Report {
        &self.rounds.report
    }
}

struct CpuPaths<'a> {
    state: &'a mut State,
    level: Level,
    histogram: &'a Histogram,
}

impl Paths for CpuPaths<'_> {
    fn fill_pool(&mut self, k: &SteerArguments) -> Result<(), Error> {
        self.state.pool = Pool::new(self.level, &self.state.work, &self.state.tapes, k);
        Ok(())
    }

    fn redraw(&mut self, k: &SteerArguments) -> Result<Tally, Error> {
        let (state, end) = (&*self.state, k.first_job + k.jobs);
        let share = k.jobs.div_ceil(rayon::current_num_threads() as u32);
        let shares = (k.first_job..end).into_par_iter().step_by(share as usize);
        let redraw = |first| dispatch!(self.level, simd => Redraw::new(state, k).run(simd, first..end.min(first + share)));
        let (results, mut tally): (Vec<_>, _) = (shares.map(redraw).collect(), Tally::zeroed());
        for result in results {
            tally.steps += result.steps;
            tally.ran_out |= u32::from(result.ran_out);
            for (path, redrawn) in result.paths {
                self.state.paths[path] = redrawn;
            }
            dispatch!(self.level, simd => self.plot(simd, k, &result.samples, &mut tally));
        }
        Ok(tally)
    }

    fn distances(&mut self) -> Result<Vec<f32>, Error> {
        Ok(self.state.paths.iter().map(|path| path.distance).collect())
    }

    fn copy(&mut self, _: &SteerArguments, parents: &[u32]) -> Result<(), Error> {
        let paths = &mut self.state.paths;
        for (path, &parent) in parents.iter().enumerate() {
            paths[path] = paths[parent as usize].clone();
        }
        Ok(())
    }
}

impl CpuPaths<'_> {
    /// Adds samples to the histogram. Each comes with the seed of the generator that rounds it.
    #[inline(always)]
    fn plot<S: Simd>(
        &self,
        simd: S,
        k: &SteerArguments,
        landings: &[(Landing, u32)],
        tally: &mut Tally,
    ) {
        let (work, mut samples) = (&*self.state.work, Samples::new());
        for landings in landings.chunks(LANES) {
            let (mut rows, mut rounding) = ([Landing::default(); LANES], Generators::default());
            for (lane, &(landing, seed)) in landings.iter().enumerate() {
                rows[lane] = landing;
                rounding.set_lane(
                    lane,
                    Step {
                        seed,
                        ..Default::default()
                    }
                    .generator(),
                );
                let [column, row] = [
                    (landing[0] as u32).min(k.width - 1),
                    (landing[1] as u32).min(k.height - 1),
                ];
                tally.plotted[((k.first_row + row) * HALVES_SIDE / k.all_rows * HALVES_SIDE
                    + column * HALVES_SIDE / k.width) as usize] += 1;
            }
            let [column, row, color, weight] = load_columns(simd, &rows);
            let cell: u32x16<S> =
                whole(row).min(k.height - 1) * k.width + whole(column).min(k.width - 1);
            let shown: mask32x16<S> = weight.simd_gt(0.0);
            samples.clear();
            samples.push(shown, cell, level_of(work, color, &mut rounding), weight);
            self.histogram.add(
                samples
                    .finish(simd, work, k.moment as usize, &mut rounding)
                    .1,
            );
        }
    }
}
