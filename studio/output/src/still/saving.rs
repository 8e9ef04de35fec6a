//! Fills a checkpoint, one histogram at a time and in the order of the file's rows.

use std::ops::Range;
use std::time::{Duration, Instant};

use flamewright_engine::Error;

use super::picture::{Histograms, Sink};
use super::run::{OnProgress, Run};
use super::strips::Strip;
use super::transfer;
use crate::checkpoint::{Checkpoint, Writer};

/// By default the time to the next save is the age of the render, within these bounds.
const MIN_INTERVAL: Duration = Duration::from_secs(1);
const MAX_INTERVAL: Duration = Duration::from_secs(60);
/// The default interval is also at least this many times as long as the last save took.
const INTERVAL_PER_SAVE_TIME: u32 = 20;

pub struct Saver {
    pub writer: Writer,
    /// The interval that the user asked for.
    every: Option<Duration>,
    last_save: Instant,
    interval: Duration,
}

/// Rows of one strip and one pass that have equal iterations so far, and so can be filled together.
struct Stretch<'a> {
    strip: &'a Strip,
    pass: u32,
    rows: Range<u32>,
    had: u64,
}

impl Saver {
    pub fn new(writer: Writer, every: Option<Duration>) -> Self {
        Self {
            writer,
            every,
            last_save: Instant::now(),
            interval: every.unwrap_or(MIN_INTERVAL),
        }
    }

    pub fn fill_and_develop(
        &mut self,
        run: &mut Run,
        sink: Option<&mut dyn Sink>,
        on_progress: OnProgress,
    ) -> Result<(), Error> {
        let Some(iterations) = self.fill(run, on_progress)? else {
            self.writer.save()?;
            run.seconds.write += run.split_time();
            let saved = self.writer.saved.as_ref().expect("filling leaves a file");
            return run.develop(Histograms::Saved(saved), sink, on_progress);
        };
        // The picture does not need the file, so it is developed while the last save waits for the disk.
        std::thread::scope(|scope| {
            let saving = scope.spawn(|| self.writer.save());
            let developed = run.develop(Histograms::OnDevices { iterations }, sink, on_progress);
            let saved = saving
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            run.seconds.write += run.split_time();
            saved.and(developed)
        })
    }

    /// Brings all rows to the target, and leaves the last save to the caller. If the devices then hold the still's only
    /// histogram, this returns its iterations.
    fn fill(&mut self, run: &mut Run, on_progress: OnProgress) -> Result<Option<u64>, Error> {
        self.last_save = Instant::now();
        let mut on_devices = None;
        for pass in 0..run.flame.passes {
            for index in 0..run.strips.count() {
                let strip = &run.strips.get(index);
                for (rows, had) in
                    Checkpoint::even_runs(self.writer.saved.as_ref(), pass, strip.new_rows())
                {
                    // A shard whose share is nothing still leaves a file.
                    if had < run.target || self.writer.saved.is_none() {
                        let is_all = run.flame.passes == 1
                            && rows == (0..run.strips.work.grid.height)
                            && run.strips.count() == 1;
                        self.fill_stretch(
                            run,
                            &Stretch {
                                strip,
                                pass,
                                rows,
                                had,
                            },
                            on_progress,
                        )?;
                        on_devices = is_all.then(|| had + run.pool.iterations());
                    }
                }
            }
        }
        Ok(on_devices)
    }

    fn fill_stretch(
        &mut self,
        run: &mut Run,
        stretch: &Stretch,
        on_progress: OnProgress,
    ) -> Result<(), Error> {
        let &Stretch {
            strip,
            pass,
            ref rows,
            had,
        } = stretch;
        log::debug!("filling rows {rows:?} of pass {pass}, which have {had} iterations");
        run.pool.begin(
            &strip.work,
            &strip.exposure,
            run.seed,
            pass,
            run.target - had,
        )?;
        if let Some(saved) = self.writer.saved.as_ref().filter(|_| had > 0) {
            transfer::load(run.pool.first(), strip, saved, pass, rows.clone(), had)?;
        }
        run.seconds.start += run.split_time();
        loop {
            let (needs_more, go_on) = (run.advance()?, run.report(on_progress));
            let is_due = go_on.is_err() || self.last_save.elapsed() >= self.interval;
            let started = Instant::now();
            if is_due || !needs_more {
                let iterations = had + run.pool.iterations();
                self.writer.header.halves = run.halves();
                let put = |first, rows: &[_]| self.writer.put(pass, first, rows);
                transfer::encode(
                    &mut run.pool.backends(),
                    strip,
                    rows.clone(),
                    iterations,
                    put,
                )?;
                log::debug!(
                    "reading and writing the rows took {:.3?}",
                    started.elapsed()
                );
            }
            // The save at the very end is left to the caller, which can do it beside other work.
            let is_last = !needs_more
                && pass + 1 == run.flame.passes
                && rows.end == run.strips.work.grid.height;
            if go_on.is_err() || is_due && !is_last {
                self.save(run.started, started)?;
            }
            run.seconds.write += run.split_time();
            if go_on.is_err() || !needs_more {
                return go_on;
            }
        }
    }

    /// Saves, and sets the time to the next save. `save_started` is when the reading of its rows began.
    fn save(&mut self, render_started: Instant, save_started: Instant) -> Result<(), Error> {
        self.writer.save()?;
        let by_age = render_started.elapsed().clamp(MIN_INTERVAL, MAX_INTERVAL);
        let by_cost = INTERVAL_PER_SAVE_TIME * save_started.elapsed();
        self.interval = self.every.unwrap_or(by_age.max(by_cost));
        self.last_save = Instant::now();
        Ok(())
    }
}
