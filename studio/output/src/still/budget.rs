//! How much a still has to do, how long that will take, and when it has done enough.

use std::time::{Duration, Instant};

use flamewright_engine::Error;
use flamewright_engine::sampling::MOST_REPEATS;
use flamewright_engine::work::MAX_ITERATIONS;

use super::run::{OnProgress, Run};
use crate::checkpoint::Checkpoint;

/// The speed is tried on this many strips, because a strip that few samples land in is faster than others.
const TRIAL_STRIPS: u32 = 5;
/// The time between two reports of progress.
const REPORT_INTERVAL: Duration = Duration::from_millis(100);
/// Several devices wait for each other at each report, so they report less often.
const SHARED_REPORT_INTERVAL: Duration = Duration::from_millis(400);

impl Run<'_> {
    /// Works out the iterations to make. All histograms of one picture must have the same quality, so if there are
    /// several, a time budget is turned into a target beforehand.
    pub(super) fn plan(
        &mut self,
        saved: Option<&Checkpoint>,
        time: Option<Duration>,
    ) -> Result<(), Error> {
        let had = self.iterations_saved(saved);
        let missing = |target: u64| {
            had.iter()
                .map(|&had| target.saturating_sub(had))
                .fold(0, u64::saturating_add)
        };
        if had.len() == 1 {
            self.time_limit = time;
        } else if missing(self.target) > 0 && (time.is_some() || self.strips.count() > 1) {
            let rate = self.try_speed(time)?;
            if let Some(time) = time {
                let affordable = rate * time.saturating_sub(self.started.elapsed()).as_secs_f64();
                self.target =
                    largest_up_to(self.target, |target| missing(target) as f64 <= affordable);
            }
            log::info!(
                "a trial made {rate:.3e} iterations a second; each histogram gets {}",
                self.target
            );
            self.trial_rate = Some(rate);
        }
        self.planned = missing(self.target);
        Ok(())
    }

    /// For each histogram that is to be filled, the iterations that its rows have already.
    fn iterations_saved(&self, saved: Option<&Checkpoint>) -> Vec<u64> {
        let strips = (0..self.strips.count()).map(|index| self.strips.get(index).new_rows());
        let runs = strips.flat_map(|rows| {
            (0..self.flame.passes)
                .flat_map(move |pass| Checkpoint::even_runs(saved, pass, rows.clone()))
        });
        runs.map(|(_, had)| had).collect()
    }

    /// Measures the iterations per second.
    fn try_speed(&mut self, time: Option<Duration>) -> Result<f64, Error> {
        let (count, tried) = (self.strips.count(), self.strips.count().min(TRIAL_STRIPS));
        let span = (time.unwrap_or_default() / (50 * tried))
            .clamp(Duration::from_millis(40), Duration::from_secs(1));
        let mut seconds_per_iteration = 0.0;
        for nth in 0..tried {
            let strip = self.strips.get((2 * nth + 1) * count / (2 * tried));
            self.pool.begin(
                &strip.work,
                &strip.exposure,
                self.seed,
                0,
                MAX_ITERATIONS as u64,
            )?;
            // The first span is not timed, because a device takes a while to find its batch size.
            self.advance_at_least(span, 1)?;
            let (started, before) = (Instant::now(), self.pool.iterations());
            // Steering counts iterations only at the end of each round, so it is timed over more than a first one.
            self.advance_at_least(
                span,
                if strip.work.plan.steered_share.is_some() {
                    16 * before
                } else {
                    0
                },
            )?;
            seconds_per_iteration +=
                started.elapsed().as_secs_f64() / (self.pool.iterations() - before).max(1) as f64;
        }
        self.pool.reset_counts();
        Ok(f64::from(tried) / seconds_per_iteration)
    }

    /// Iterates for `span`, and again until the histogram has so many iterations.
    fn advance_at_least(&mut self, span: Duration, iterations: u64) -> Result<(), Error> {
        self.pool.advance(span)?;
        while self.pool.iterations() < iterations {
            self.pool.advance(span)?;
        }
        Ok(())
    }

    /// Iterates until the next report is due, and returns whether the histogram needs more.
    pub(super) fn advance(&mut self) -> Result<bool, Error> {
        let interval = if self.pool.is_shared() {
            SHARED_REPORT_INTERVAL
        } else {
            REPORT_INTERVAL
        };
        self.pool
            .advance(self.time_left().clamp(Duration::from_millis(1), interval))?;
        self.seconds.iterate += self.split_time();
        if self.pool.is_done()
            && self.may_repeat()
            && self.halves().is_some_and(|halves| !halves.agree())
        {
            self.pool.extend(self.target);
            (self.repeats, self.planned) = (self.repeats + 1, self.planned + self.target);
        }
        Ok(!self.pool.is_done() && (!self.time_left().is_zero() || self.pool.iterations() == 0))
    }

    /// All histograms of a still must have the same quality, so only a lone one can be given more.
    fn may_repeat(&self) -> bool {
        let is_lone = self.strips.count() == 1 && self.flame.passes == 1;
        is_lone && (self.time_limit.is_some() || self.repeats + 1 < MOST_REPEATS)
    }

    fn time_left(&self) -> Duration {
        self.time_limit.map_or(Duration::MAX, |limit| {
            limit.saturating_sub(self.started.elapsed())
        })
    }

    /// Fails with [`Error::Stopped`] if `on_progress` says to stop.
    pub(super) fn report(&self, on_progress: OnProgress) -> Result<(), Error> {
        let made = self.pool.total_iterations();
        let share_of_time = self
            .time_limit
            .map_or(0.0, |limit| self.started.elapsed().div_duration_f64(limit));
        let share = (made as f64 / self.planned as f64)
            .min(1.0)
            .max(share_of_time.min(1.0));
        if on_progress(share, made) {
            Ok(())
        } else {
            Err(Error::Stopped)
        }
    }
}

/// The largest number from 1 to `most` that `fits`, or 1 if none does. All below one that fits must fit too.
fn largest_up_to(mut most: u64, fits: impl Fn(u64) -> bool) -> u64 {
    let mut least = 1;
    while least < most {
        let middle = (least + most).div_ceil(2);
        if fits(middle) {
            least = middle
        } else {
            most = middle - 1
        }
    }
    most
}
