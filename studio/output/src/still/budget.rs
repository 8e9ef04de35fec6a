//! How much a still has to do, how long that will take, and when it has done enough.

use std::time::{Duration, Instant};

use flamewright_engine::Error;
use flamewright_engine::work::MAX_ITERATIONS;

use super::{Run, Watcher};
use crate::checkpoint::Checkpoint;

/// Strips on which the speed is tried. A strip that few samples land in is faster than others.
const TRIED_STRIPS: u32 = 5;
/// How often the watcher hears of one device, and of several.
const SPANS: [Duration; 2] = [Duration::from_millis(100), Duration::from_millis(400)];

impl Run<'_> {
    /// Histograms of one picture must have the same quality, so for several a time becomes a target beforehand.
    pub(super) fn plan(
        &mut self,
        saved: Option<&Checkpoint>,
        time: Option<Duration>,
    ) -> Result<(), Error> {
        let had = self.had(saved);
        let missing = |target: u64| {
            had.iter().fold(0, |sum: u64, &had| {
                sum.saturating_add(target.saturating_sub(had))
            })
        };
        if had.len() == 1 {
            self.time = time;
        } else if missing(self.target) > 0 && (time.is_some() || self.strips.count() > 1) {
            let rate = self.try_speed(time)?;
            if let Some(time) = time {
                let affordable = rate * time.saturating_sub(self.started.elapsed()).as_secs_f64();
                let mut least = 1;
                while least < self.target {
                    let middle = (least + self.target).div_ceil(2);
                    if missing(middle) as f64 <= affordable {
                        least = middle
                    } else {
                        self.target = middle - 1
                    }
                }
            }
            self.rate = Some(rate);
        }
        self.to_make = missing(self.target);
        Ok(())
    }

    /// For each histogram that is to be filled, the iterations that its rows have already.
    fn had(&self, saved: Option<&Checkpoint>) -> Vec<u64> {
        let strips = (0..self.strips.count()).map(|index| self.strips.get(index));
        let passes = strips.flat_map(|strip| {
            let (rows, height) = (
                strip.first_new_row..strip.rows.end,
                self.strips.work.grid.height,
            );
            (0..self.flame.passes)
                .flat_map(move |pass| super::saving::even_runs(saved, pass, height, rows.clone()))
        });
        passes.map(|(_, had)| had).collect()
    }

    /// Iterations a second.
    fn try_speed(&mut self, time: Option<Duration>) -> Result<f64, Error> {
        let (count, tried) = (self.strips.count(), self.strips.count().min(TRIED_STRIPS));
        let span = (time.unwrap_or_default() / (50 * tried))
            .clamp(Duration::from_millis(40), Duration::from_secs(1));
        let mut seconds_an_iteration = 0.0;
        for nth in 0..tried {
            let strip = self.strips.get((2 * nth + 1) * count / (2 * tried));
            self.team
                .begin(&strip, self.seed, 0, MAX_ITERATIONS as u64)?;
            // A device takes a while to find its pace.
            self.team.advance(span)?;
            let (started, before) = (Instant::now(), self.team.iterations());
            self.team.advance(span)?;
            seconds_an_iteration +=
                started.elapsed().as_secs_f64() / (self.team.iterations() - before).max(1) as f64;
        }
        self.team.forget();
        Ok(f64::from(tried) / seconds_an_iteration)
    }

    /// Iterates a little, and says whether the histogram wants more.
    pub(super) fn advance(&mut self) -> Result<bool, Error> {
        let left = |run: &Self| {
            run.time.map_or(Duration::MAX, |time| {
                time.saturating_sub(run.started.elapsed())
            })
        };
        self.team.advance(left(self).clamp(
            Duration::from_millis(1),
            SPANS[usize::from(self.team.is_several())],
        ))?;
        self.seconds.iterate += self.lap();
        Ok(!self.team.is_done() && (!left(self).is_zero() || self.team.iterations() == 0))
    }

    pub(super) fn report(&self, watcher: Watcher) -> Result<(), Error> {
        let made = self.team.total();
        let of_time = self
            .time
            .map_or(0.0, |time| self.started.elapsed().div_duration_f64(time));
        let share = (made as f64 / self.to_make as f64)
            .min(1.0)
            .max(of_time.min(1.0));
        if watcher(share, made) {
            Ok(())
        } else {
            Err(Error::Stopped)
        }
    }
}
