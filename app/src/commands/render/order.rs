//! One flame of those that `render` was asked for.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use flamewright_auto::BackendKind;
use flamewright_engine::gpu::Tuning;
use flamewright_engine::{Backend, Counts, Error};
use flamewright_flame::Entry;
use flamewright_output::picture::PictureFile;
use flamewright_output::still::{Budget, Options, Outcome, Saving, Seconds, Still};
use flamewright_output::{Shard, streams};
use serde::Serialize;

use super::Arguments;
use crate::input::Source;
use crate::interrupt;
use crate::report::{amount, note, quality, time};
use crate::still::{self, ensure_apart};

/// A flame that has been read, and a file that can be written.
pub struct Order {
    index: usize,
    label: String,
    entry: Entry,
    path: Option<PathBuf>,
    picture: Option<PictureFile>,
}

#[derive(Serialize)]
pub struct Rendered {
    file: Option<String>,
    flame: usize,
    name: String,
    size: [u32; 2],
    quality: f64,
    /// What the checkpoint had.
    resumed_quality: Option<f64>,
    strips: u32,
    #[serde(flatten)]
    counts: Counts,
    iterations_by_device: Vec<u64>,
    iterations_per_second: f64,
    seconds: Seconds,
    /// On a GPU.
    tuning: Option<Tuning>,
    warnings: Vec<String>,
}

impl Order {
    pub fn new(source: &Source, index: usize, arguments: &Arguments) -> Result<Self> {
        let entry = source.read(index, &arguments.changes)?;
        let name = |output: &PathBuf| match arguments.all && !streams::is_standard(output) {
            true => numbered(output, index, source.count()),
            false => output.clone(),
        };
        let path = arguments.output.as_ref().map(name);
        let picture = path.as_deref().map(|path| {
            ensure_apart(path, arguments.file.as_deref(), "flame")?;
            ensure_apart(path, arguments.checkpoint.as_deref(), "checkpoint")?;
            arguments.picture.file(path, &entry.flame)
        });
        Ok(Self {
            index,
            label: source.label(index),
            picture: picture.transpose()?,
            entry,
            path,
        })
    }

    pub fn render(
        self,
        devices: &mut [(BackendKind, Box<dyn Backend>)],
        arguments: &Arguments,
    ) -> Result<Rendered> {
        let Entry {
            flame,
            mut warnings,
            ..
        } = self.entry;
        let warn = |warning: &String| note(format_args!("warning: {}: {warning}", self.label));
        warnings.iter().for_each(warn);
        let checkpoint = arguments
            .checkpoint
            .as_ref()
            .map(|path| path.display().to_string());
        if checkpoint.is_some() {
            interrupt::catch()?;
        }
        let explained = |error: anyhow::Error| match (error.downcast_ref(), &checkpoint) {
            (Some(Error::Stopped), Some(file)) => {
                anyhow!("stopped; {file} is saved, and the same command goes on from it")
            }
            (Some(Error::File(_)), _) => error,
            _ => error.context(self.label.clone()),
        };

        let backends = devices
            .iter_mut()
            .map(|(_, backend)| backend.as_mut() as _)
            .collect();
        let still = Still::new(backends, &flame, &options(arguments))
            .map_err(|error| explained(error.into()))?;
        let cost = still.cost();
        if let Some((file, had)) = checkpoint.as_ref().zip(cost.resumed) {
            note(format_args!(
                "Going on from quality {} in {file}",
                quality(had)
            ));
        }
        let Outcome {
            counts: by_device,
            quality: reached,
            seconds,
            blank,
        } = still::finish(still, self.picture).map_err(explained)?;

        if blank {
            let empty = "nothing landed on screen; look at its center, scale and zoom, and its xforms' opacity".into();
            warn(&empty);
            warnings.push(empty);
        }
        let counts = by_device
            .iter()
            .fold(Counts::default(), |sum, &counts| sum + counts);
        let iterations_per_second = if counts.iterations > 0 {
            counts.iterations as f64 / seconds.iterate
        } else {
            0.0
        };
        let file = self.path.map(|path| path.display().to_string());
        let ([width, height], total) = (flame.size, time(seconds.total()));
        let (iterations, rate) = (
            amount(counts.iterations as f64),
            amount(iterations_per_second),
        );
        let made = file
            .as_ref()
            .or(checkpoint.as_ref())
            .with_context(|| self.label.clone())?;
        let other = if reached == flame.quality {
            String::new()
        } else {
            format!(", quality {}", quality(reached))
        };
        note(format_args!(
            "{made}: {width}×{height} in {total}, {iterations} iterations at {rate} a second{other}"
        ));
        Ok(Rendered {
            file,
            flame: self.index,
            name: flame.name,
            size: flame.size,
            quality: reached,
            resumed_quality: cost.resumed,
            strips: cost.strips,
            counts,
            iterations_by_device: by_device.iter().map(|counts| counts.iterations).collect(),
            iterations_per_second,
            seconds,
            tuning: devices[0].1.tuning().copied(),
            warnings,
        })
    }
}

fn options(arguments: &Arguments) -> Options {
    let (every, shard) = (
        arguments.checkpoint_every,
        arguments.shard.unwrap_or(Shard::WHOLE),
    );
    Options {
        seed: arguments.seed,
        memory: arguments.picture.memory,
        budget: arguments.time.map(|time| Budget {
            time,
            open_ended: arguments.changes.quality.is_none(),
        }),
        saving: arguments
            .checkpoint
            .clone()
            .map(|path| Saving { path, every, shard }),
    }
}

/// `out.png` as `out-007.png`, with enough digits for the names to sort.
fn numbered(path: &Path, index: usize, count: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!(
        "-{index:0digits$}.",
        digits = (count - 1).to_string().len().max(3)
    ));
    name.push(path.extension().unwrap_or("png".as_ref()));
    path.with_file_name(name)
}
