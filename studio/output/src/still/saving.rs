//! Fills a checkpoint, a histogram at a time and in the order of its rows.

use std::ops::Range;
use std::time::{Duration, Instant};

use flamewright_engine::histogram::Cell;
use flamewright_engine::{Backend, Error};

use super::strips::{Strip, pieces};
use super::{Run, Watcher};
use crate::checkpoint::row::Row;
use crate::checkpoint::{Checkpoint, Writer};

/// The time to the next save is the still's age, within these bounds, and at least `PATIENCE` times what the last took.
const INTERVAL: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(60)];
const PATIENCE: u32 = 20;

pub struct Saver {
    pub writer: Writer,
    every: Option<Duration>,
    last: Instant,
    interval: Duration,
}

/// Some rows of a pass, divided where their iterations differ, each run with its iterations.
pub fn even_runs(
    saved: Option<&Checkpoint>,
    pass: u32,
    height: u32,
    rows: Range<u32>,
) -> Vec<(Range<u32>, u64)> {
    let mut runs: Vec<(Range<u32>, u64)> = Vec::new();
    for row in rows {
        let had = saved.map_or(0, |saved| saved.iterations_of(number(pass, height, row)));
        match runs.last_mut() {
            Some((run, iterations)) if *iterations == had => run.end += 1,
            _ => runs.push((row..row + 1, had)),
        }
    }
    runs
}

/// A row's number in a checkpoint.
fn number(pass: u32, height: u32, row: u32) -> usize {
    pass as usize * height as usize + row as usize
}

/// Puts saved rows into a strip's histogram. Those with fewer than `iterations` are scaled up to so many.
pub fn load(
    backend: &mut dyn Backend,
    strip: &Strip,
    (saved, pass, height): (&Checkpoint, u32, u32),
    rows: Range<u32>,
    iterations: u64,
) -> Result<(), Error> {
    let width = strip.work.grid.width;
    for piece in pieces(rows, width) {
        let place = strip.cells(&piece);
        let mut cells = vec![Cell::default(); place.len()];
        saved.add_rows(number(pass, height, piece.start), &mut cells)?;
        for (row, cells) in piece
            .map(|row| number(pass, height, row))
            .zip(cells.chunks_mut(width as usize))
        {
            let had = saved.iterations_of(row);
            if had > 0 && had < iterations {
                let scale = |total: f64| total * iterations as f64 / had as f64;
                for cell in cells {
                    let totals = cell.totals.map(|total| scale(total as f64) as u64);
                    *cell = Cell {
                        totals,
                        hits: scale(cell.hits.into()) as u32,
                    };
                }
            }
        }
        backend.write_cells(place.start, &cells)?;
    }
    Ok(())
}

impl Saver {
    pub fn new(writer: Writer, every: Option<Duration>) -> Self {
        Self {
            writer,
            every,
            last: Instant::now(),
            interval: every.unwrap_or(INTERVAL[0]),
        }
    }

    pub(super) fn fill(&mut self, run: &mut Run, watcher: Watcher) -> Result<(), Error> {
        let height = run.strips.work.grid.height;
        self.last = Instant::now();
        for pass in 0..run.flame.passes {
            for index in 0..run.strips.count() {
                let strip = run.strips.get(index);
                let runs = even_runs(
                    self.writer.saved.as_ref(),
                    pass,
                    height,
                    strip.first_new_row..strip.rows.end,
                );
                for (rows, had) in runs {
                    // A shard whose share is nothing still leaves a file.
                    if had < run.target || self.writer.saved.is_none() {
                        self.fill_rows(run, &strip, pass, (rows, had), watcher)?;
                    }
                }
            }
        }
        self.writer.save()?;
        run.seconds.write += run.lap();
        Ok(())
    }

    fn fill_rows(
        &mut self,
        run: &mut Run,
        strip: &Strip,
        pass: u32,
        (rows, had): (Range<u32>, u64),
        watcher: Watcher,
    ) -> Result<(), Error> {
        let (width, height) = (strip.work.grid.width, run.strips.work.grid.height);
        run.team.begin(strip, run.seed, pass, run.target - had)?;
        if let Some(saved) = self.writer.saved.as_ref().filter(|_| had > 0) {
            load(
                run.team.first(),
                strip,
                (saved, pass, height),
                rows.clone(),
                had,
            )?;
        }
        run.seconds.start += run.lap();
        loop {
            let (more, go_on) = (run.advance()?, run.report(watcher));
            let (due, started) = (
                go_on.is_err() || self.last.elapsed() >= self.interval,
                Instant::now(),
            );
            if due || !more {
                let iterations = had + run.team.iterations();
                for piece in pieces(rows.clone(), width) {
                    let cells = run.team.read(strip.cells(&piece))?;
                    for (row, cells) in piece.zip(Row::several(
                        iterations,
                        &cells,
                        width,
                        strip.work.quantization.translucent,
                    )) {
                        self.writer.put(number(pass, height, row), &cells)?;
                    }
                }
            }
            if due {
                self.writer.save()?;
                let usual = run
                    .started
                    .elapsed()
                    .clamp(INTERVAL[0], INTERVAL[1])
                    .max(PATIENCE * started.elapsed());
                (self.last, self.interval) = (Instant::now(), self.every.unwrap_or(usual));
            }
            run.seconds.write += run.lap();
            if go_on.is_err() || !more {
                return go_on;
            }
        }
    }
}
