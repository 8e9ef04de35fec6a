//! Develops a still's strips from the top, and sends their pixels to a sink.

use std::sync::Arc;

use flamewright_engine::tone::ToneMap;
use flamewright_engine::{Error, Format, Image};
use flamewright_flame::Flame;

use super::run::{OnProgress, Run};
use super::strips::Strip;
use super::transfer;
use crate::checkpoint::{Checkpoint, Row};

/// A picture of more pixels reaches its sink in pieces, as does one of several strips.
const MAX_WHOLE_PIXELS: u64 = 1 << 24;
const PIECE_PIXELS: u32 = 1 << 20;

/// Where a picture goes.
pub trait Sink {
    fn format(&self) -> Format;

    /// Takes the next rows from the top. The flame has the quality that was reached.
    fn rows(&mut self, flame: &Flame, rows: Image) -> Result<(), Error>;
}

/// Where the histograms to develop come from.
#[derive(Clone, Copy)]
pub enum Histograms<'a> {
    ToRender,
    Saved(&'a Checkpoint),
    /// The still has one histogram, which is the sum of what the devices hold.
    OnDevices {
        iterations: u64,
    },
}

impl Run<'_> {
    pub(super) fn is_streamed(&self) -> bool {
        self.strips.count() > 1 || self.strips.work.grid.pixel_count() > MAX_WHOLE_PIXELS
    }

    /// Sets the flame's quality to what was reached and, if there is a sink, develops the picture into it.
    pub(super) fn develop(
        &mut self,
        histograms: Histograms,
        sink: Option<&mut dyn Sink>,
        on_progress: OnProgress,
    ) -> Result<(), Error> {
        match histograms {
            Histograms::ToRender => (),
            Histograms::Saved(saved) => self.set_quality_reached(saved.iterations()),
            Histograms::OnDevices { iterations } => self.set_quality_reached(iterations),
        }
        let Some(sink) = sink else { return Ok(()) };
        let mut overlaps = vec![Vec::new(); self.flame.passes as usize];
        for index in 0..self.strips.count() {
            let mut strip = self.strips.get(index);
            log::debug!(
                "strip {index} has the rows {:?} of the histogram",
                strip.rows
            );
            let exposed = self.expose(&mut strip, histograms, &mut overlaps, on_progress)?;
            if index == 0 && matches!(histograms, Histograms::ToRender) {
                self.set_quality_reached(exposed);
            }
            let top = strip.rows.start / self.flame.supersample;
            let map = ToneMap::with_tone(&self.flame, &self.flame.tone, sink.format(), top)?;
            self.send_pixels(&strip, &map, sink, on_progress)?;
        }
        Ok(())
    }

    /// Exposes all passes of a strip on the first device, and returns their iterations.
    fn expose(
        &mut self,
        strip: &mut Strip,
        histograms: Histograms,
        overlaps: &mut [Vec<Row>],
        on_progress: OnProgress,
    ) -> Result<u64, Error> {
        let mut exposed = 0;
        for (pass, overlap) in (0..).zip(overlaps) {
            let iterations = match histograms {
                Histograms::ToRender => {
                    self.fill(strip, pass, on_progress)?;
                    self.exchange_overlap(strip, overlap)?;
                    self.pool.iterations()
                }
                Histograms::Saved(saved) => {
                    let (backend, iterations) = (self.pool.first(), saved.iterations_of_pass(pass));
                    if iterations == 0 && pass > 0 {
                        continue;
                    }
                    backend.start(Arc::new(strip.work.clone()), &strip.exposure, 0)?;
                    transfer::load(backend, strip, saved, pass, strip.rows.clone(), iterations)?;
                    iterations
                }
                Histograms::OnDevices { iterations } => {
                    transfer::gather(&mut self.pool.backends(), strip, strip.rows.clone())?;
                    iterations
                }
            };
            exposed += iterations;
            let passes_so_far = exposed.max(1) as f64 / iterations.max(1) as f64;
            strip.exposure.weigh(iterations as f64, passes_so_far);
            self.pool.first().expose(&strip.exposure)?;
            self.seconds.develop += self.split_time();
        }
        Ok(exposed)
    }

    /// Iterates, and leaves the samples of all devices in the first one's histogram.
    fn fill(&mut self, strip: &Strip, pass: u32, on_progress: OnProgress) -> Result<(), Error> {
        self.pool
            .begin(&strip.work, &strip.exposure, self.seed, pass, self.target)?;
        self.seconds.start += self.split_time();
        while self.advance()? {
            self.report(on_progress)?;
        }
        transfer::gather(&mut self.pool.backends(), strip, strip.new_rows())
    }

    /// Strips have different samples, and a cut through the estimator's discs would show. So the rows that a strip
    /// shares with the one above are replaced by that one's, and its own last rows are kept for the next.
    fn exchange_overlap(&mut self, strip: &Strip, overlap: &mut Vec<Row>) -> Result<(), Error> {
        transfer::restore(self.pool.first(), strip, &std::mem::take(overlap))?;
        if strip.index + 1 == self.strips.count() {
            return Ok(());
        }
        let shared = self.strips.get(strip.index + 1).rows.start..strip.rows.end;
        transfer::encode(
            &mut [self.pool.first()],
            strip,
            shared,
            self.target,
            |_, rows| {
                overlap.extend_from_slice(rows);
                Ok(())
            },
        )
    }

    fn send_pixels(
        &mut self,
        strip: &Strip,
        map: &ToneMap,
        sink: &mut dyn Sink,
        on_progress: OnProgress,
    ) -> Result<(), Error> {
        let [width, height] = self.flame.size;
        let step = if self.is_streamed() {
            PIECE_PIXELS / width
        } else {
            height
        };
        for first in strip.shown.clone().step_by(step as usize) {
            self.report(on_progress)?;
            let mut rows = Image::new(sink.format());
            rows.resize([width, step.min(strip.shown.end - first)])?;
            self.pool
                .first()
                .tone(map, first as usize * width as usize, &mut rows)?;
            self.seconds.develop += self.split_time();
            sink.rows(&self.flame, rows)?;
            self.seconds.write += self.split_time();
        }
        Ok(())
    }
}
