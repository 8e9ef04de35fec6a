//! Develops a still's strips from the top, and hands their pixels on.

use std::sync::Arc;

use flamewright_engine::exposure::ToneMap;
use flamewright_engine::histogram::Cell;
use flamewright_engine::{Error, Image};

use super::strips::{Strip, pieces};
use super::{Run, Sink, Watcher, saving};
use crate::checkpoint::Checkpoint;
use crate::checkpoint::row::Row;

/// A picture of more pixels is handed on in pieces, as is one of several strips.
const WHOLE_PIXELS: u64 = 1 << 24;
const PIECE_PIXELS: u32 = 1 << 20;

impl Run<'_> {
    pub(super) fn is_streamed(&self) -> bool {
        self.strips.count() > 1 || self.strips.work.grid.pixel_count() > WHOLE_PIXELS
    }

    pub(super) fn picture(
        &mut self,
        saved: Option<&Checkpoint>,
        sink: &mut dyn Sink,
        watcher: Watcher,
    ) -> Result<(), Error> {
        let map = ToneMap::new(&self.flame.tone, sink.format())?;
        let height = self.strips.work.grid.height;
        let best: Vec<u64> = saved
            .iter()
            .flat_map(|saved| saved.passes())
            .map(|pass| pass.max().unwrap_or(0))
            .collect();
        let mut overlaps = vec![Vec::new(); self.flame.passes as usize];
        for index in 0..self.strips.count() {
            let (mut strip, mut exposed) = (self.strips.get(index), 0);
            for (pass, overlap) in (0..).zip(&mut overlaps) {
                let iterations = match saved.map(|saved| (saved, best[pass as usize])) {
                    Some((_, 0)) if pass > 0 => continue,
                    Some((saved, iterations)) => {
                        self.team.first().start(
                            Arc::new(strip.work.clone()),
                            &strip.exposure,
                            0,
                        )?;
                        saving::load(
                            self.team.first(),
                            &strip,
                            (saved, pass, height),
                            strip.rows.clone(),
                            iterations,
                        )?;
                        iterations
                    }
                    None => {
                        self.fill(&strip, pass, watcher)?;
                        self.join(index, &strip, overlap)?;
                        self.team.iterations()
                    }
                };
                exposed += iterations;
                strip.exposure.weigh(
                    iterations as f64,
                    exposed.max(1) as f64 / iterations.max(1) as f64,
                );
                self.team.first().expose(&strip.exposure)?;
                self.seconds.develop += self.lap();
            }
            if index == 0 && saved.is_none() {
                self.reached(exposed);
            }
            self.hand_on(&strip, &map, sink, watcher)?;
        }
        Ok(())
    }

    /// Leaves the samples of all devices in the first one's histogram.
    fn fill(&mut self, strip: &Strip, pass: u32, watcher: Watcher) -> Result<(), Error> {
        self.team.begin(strip, self.seed, pass, self.target)?;
        self.seconds.start += self.lap();
        while self.advance()? {
            self.report(watcher)?;
        }
        if self.team.is_several() {
            for piece in pieces(strip.first_new_row..strip.rows.end, strip.work.grid.width) {
                let cells = self.team.read(strip.cells(&piece))?;
                self.team
                    .first()
                    .write_cells(strip.cells(&piece).start, &cells)?;
            }
        }
        Ok(())
    }

    /// Strips have different samples, and a cut through the estimator's discs would show. So the rows that a strip
    /// shares with the one above are replaced by that one's, and its own last rows are kept for the next.
    fn join(&mut self, index: u32, strip: &Strip, overlap: &mut Vec<Row>) -> Result<(), Error> {
        let (width, with_hits) = (strip.work.grid.width, strip.work.quantization.translucent);
        for (first, row) in (0..).step_by(width as usize).zip(std::mem::take(overlap)) {
            let mut cells = vec![Cell::default(); width as usize];
            row.add_to(&mut cells, with_hits)
                .ok_or_else(|| Error::Device("its histogram makes no sense".into()))?;
            self.team.first().write_cells(first, &cells)?;
        }
        if index + 1 < self.strips.count() {
            for piece in pieces(self.strips.get(index + 1).rows.start..strip.rows.end, width) {
                let cells = self.team.first().read_cells(strip.cells(&piece))?;
                overlap.extend(Row::several(self.target, &cells, width, with_hits));
            }
        }
        Ok(())
    }

    fn hand_on(
        &mut self,
        strip: &Strip,
        map: &ToneMap,
        sink: &mut dyn Sink,
        watcher: Watcher,
    ) -> Result<(), Error> {
        let [width, height] = self.flame.size;
        let step = if self.is_streamed() {
            PIECE_PIXELS / width
        } else {
            height
        };
        for first in strip.shown.clone().step_by(step as usize) {
            self.report(watcher)?;
            let mut rows = Image::new(sink.format());
            rows.resize([width, step.min(strip.shown.end - first)])?;
            self.team
                .first()
                .tone(map, first as usize * width as usize, &mut rows)?;
            self.seconds.develop += self.lap();
            sink.rows(&self.flame, rows)?;
            self.seconds.write += self.lap();
        }
        Ok(())
    }
}
