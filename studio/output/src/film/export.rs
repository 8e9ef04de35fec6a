//! A whole film on one device, as the window exports it.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use flamewright_auto::DeviceId;
use flamewright_engine::{Error, Flaw};

use super::codec::Rate;
use super::frames::Survey;
use super::pipeline::{FrameReport, Observer, render};
use super::settings::FilmSettings;
use super::target::{FilmWriter, Target};
use crate::devices::SharedMachine;
use crate::overwrite::{Conflict, Overwrite};

#[derive(Debug, Clone)]
pub struct FilmExport {
    pub settings: FilmSettings,
    pub target: Target,
    /// The target's name as the user gave it.
    pub path: PathBuf,
    pub rate: Rate,
    pub device: DeviceId,
    pub overwrite: Overwrite,
}

struct FrameCounter<'a> {
    total: usize,
    written: AtomicUsize,
    first_flaw: OnceLock<Flaw>,
    wanted: &'a (dyn Fn() -> bool + Sync),
    on_progress: &'a (dyn Fn(f64) + Sync),
}

impl FilmExport {
    /// Applies the overwrite rule, so that the user can be asked before the export is queued.
    pub fn check(&self) -> Result<(), Conflict> {
        self.survey().map(drop)
    }

    fn survey(&self) -> Result<Survey, Conflict> {
        let numbers: Vec<_> = self.settings.film.frames().collect();
        self.target
            .survey(&self.settings, &numbers, &self.overwrite)
    }

    /// Renders until `wanted` is false. After each frame, `on_progress` gets the share that is done.
    ///
    /// Gives the first flaw of the frames that it rendered.
    pub fn run(
        &self,
        machine: &SharedMachine,
        wanted: &(dyn Fn() -> bool + Sync),
        on_progress: &(dyn Fn(f64) + Sync),
    ) -> Result<Option<Flaw>, Error> {
        let survey = self
            .survey()
            .map_err(|conflict| Error::File(conflict.to_string()))?;
        let writer = FilmWriter::open(&self.target, &self.settings, self.rate, &survey)?;
        on_progress(0.0);
        let counter = FrameCounter {
            total: survey.to_render.len(),
            written: AtomicUsize::new(0),
            first_flaw: OnceLock::new(),
            wanted,
            on_progress,
        };
        let backends = &mut [machine.open(self.device)?];
        render(
            &self.settings,
            &survey.to_render,
            backends,
            &writer,
            &counter,
        )?;
        writer.finish()?;
        Ok(counter.first_flaw.into_inner())
    }
}

impl Observer for FrameCounter<'_> {
    fn is_wanted(&self) -> bool {
        (self.wanted)()
    }

    fn written(&self, frame: FrameReport) {
        if let Some(flaw) = frame.sampled.flaw {
            self.first_flaw.get_or_init(|| flaw);
        }
        let written = self.written.fetch_add(1, Ordering::Relaxed) + 1;
        (self.on_progress)(written as f64 / self.total as f64);
    }
}
