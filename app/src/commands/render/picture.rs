//! One of the pictures that `render` was asked for.

use anyhow::{Result, anyhow};
use flamewright_editor::export::numbered_path;
use flamewright_engine::gpu::Tuning;
use flamewright_engine::{Counts, Error};
use flamewright_flame::{Entry, Flame, Precision, Sampling};
use flamewright_output::Destination;
use flamewright_output::picture::PictureFile;
use flamewright_output::still::{Cost, Outcome, Still, StillSeconds};
use serde::Serialize;

use super::arguments::Arguments;
use crate::device::{OpenDevice, note_fallback};
use crate::input::FlameFile;
use crate::report::{BLANK, amount, note, quality, time, warn};
use crate::{interrupt, still};

/// A flame that has been read, and a file that can be written.
pub struct PendingPicture {
    index: usize,
    label: String,
    entry: Entry,
    destination: Option<Destination>,
    file: Option<PictureFile>,
}

/// One of the `images` in the JSON.
#[derive(Serialize)]
pub struct PictureReport {
    file: Option<String>,
    flame: usize,
    name: String,
    size: [u32; 2],
    quality: f64,
    /// The quality that the checkpoint had before this run.
    resumed_quality: Option<f64>,
    strips: u32,
    precision: Precision,
    sampling: Sampling,
    /// If the picture is steered, whether its two halves agree.
    settled: Option<bool>,
    #[serde(flatten)]
    counts: Counts,
    iterations_by_device: Vec<u64>,
    iterations_per_second: f64,
    seconds: StillSeconds,
    /// The first device's tuning, if it is a GPU.
    tuning: Option<Tuning>,
    warnings: Vec<String>,
}

impl PendingPicture {
    pub fn new(flames: &FlameFile, index: usize, arguments: &Arguments) -> Result<Self> {
        let entry = flames.read(index, &arguments.changes)?;
        let destination = arguments.output.as_deref().map(|output| match output {
            Destination::File(path) if arguments.all => {
                Destination::File(numbered_path(path, index, flames.count()))
            }
            _ => output.clone(),
        });
        let file = destination
            .as_ref()
            .map(|destination| arguments.picture_file(destination, &entry.flame));
        Ok(Self {
            index,
            label: flames.label(index),
            file: file.transpose()?,
            entry,
            destination,
        })
    }

    pub fn render(
        mut self,
        devices: &mut [OpenDevice],
        arguments: &Arguments,
    ) -> Result<PictureReport> {
        for warning in &self.entry.warnings {
            warn(format_args!("{}: {warning}", self.label));
        }
        let (cost, outcome) = self.run(devices, arguments).map_err(|error| {
            match (error.downcast_ref(), &arguments.checkpoint) {
                (Some(Error::Stopped), Some(checkpoint)) => {
                    anyhow!("stopped; {checkpoint} is saved, and the same command goes on from it")
                }
                // These errors name their file already.
                (Some(Error::File(_)), _) => error,
                _ => error.context(self.label.clone()),
            }
        })?;
        let Entry {
            flame,
            mut warnings,
            ..
        } = self.entry;
        let flaw = outcome.flaw.map(|flaw| flaw.to_string());
        if let Some(warning) = flaw.or(outcome.blank.then(|| BLANK.into())) {
            warn(format_args!("{}: {warning}", self.label));
            warnings.push(warning);
        }
        devices
            .iter()
            .for_each(|(_, backend)| note_fallback(backend.as_ref()));
        let counts: Counts = outcome.counts.iter().copied().sum();
        let report = PictureReport {
            file: self.destination.map(|file| file.to_string()),
            flame: self.index,
            name: flame.name.clone(),
            size: flame.size,
            quality: outcome.quality,
            resumed_quality: cost.resumed_quality,
            strips: cost.strips,
            precision: outcome.precision,
            sampling: outcome.sampling,
            settled: outcome.settled,
            counts,
            iterations_by_device: outcome
                .counts
                .iter()
                .map(|counts| counts.iterations)
                .collect(),
            iterations_per_second: counts.iterations as f64
                / outcome.seconds.iterate.max(f64::MIN_POSITIVE),
            seconds: outcome.seconds,
            tuning: devices[0].1.tuning().copied(),
            warnings,
        };
        report.print(&flame, arguments);
        Ok(report)
    }

    fn run(
        &mut self,
        devices: &mut [OpenDevice],
        arguments: &Arguments,
    ) -> Result<(Cost, Outcome)> {
        if arguments.checkpoint.is_some() {
            interrupt::catch()?;
        }
        let backends = devices
            .iter_mut()
            .map(|(_, backend)| backend.as_mut() as _)
            .collect();
        let still = Still::new(backends, &self.entry.flame, &arguments.still_options())?;
        let cost = still.cost();
        if let Some((checkpoint, had)) = arguments.checkpoint.as_ref().zip(cost.resumed_quality) {
            note(format_args!(
                "Going on from quality {} in {checkpoint}",
                quality(had)
            ));
        }
        Ok((cost, still::finish(still, self.file.take())?))
    }
}

impl PictureReport {
    fn print(&self, asked: &Flame, arguments: &Arguments) {
        let checkpoint = || arguments.checkpoint.as_ref().map(ToString::to_string);
        let file = self.file.clone().or_else(checkpoint).unwrap_or_default();
        let ([width, height], total) = (self.size, time(self.seconds.total()));
        let [iterations, rate] =
            [self.counts.iterations as f64, self.iterations_per_second].map(amount);
        let reached = if self.quality == asked.quality {
            String::new()
        } else {
            format!(", quality {}", quality(self.quality))
        };
        let steered = if self.sampling == Sampling::Steered {
            " steered"
        } else {
            ""
        };
        let precision = if self.precision == Precision::F64 {
            " in f64"
        } else {
            ""
        };
        note(format_args!(
            "{file}: {width}×{height} in {total}, {iterations}{steered} iterations{precision} at {rate} a second{reached}"
        ));
    }
}
