//! The options of `render`.

use std::time::Duration;

use anyhow::{Result, ensure};
use flamewright_flame::Flame;
use flamewright_output::overwrite::{Kind, is_same_file};
use flamewright_output::picture::PictureFile;
use flamewright_output::still::{Budget, Options, Saving};
use flamewright_output::{Destination, Shard};

use crate::device;
use crate::input::Changes;
use crate::overwrite::ForceOption;
use crate::status::UsageError;
use crate::stdio::{Input, Output};
use crate::still::{PictureOptions, parse_time};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright render sheep.flame -o sheep.png --size 3840x2160 --quality 2000
  flamewright render sheep.flame -o print.png --size 16000x12000 --depth 16 --memory 2G --checkpoint print.ckpt
  flamewright random -o - | flamewright render - -o - > new.png")]
pub struct Arguments {
    /// A file of flames, a PNG that carries one, or - for standard input. Without one, a built-in flame is drawn
    pub file: Option<Input>,
    /// The picture to write: .png, which carries the flame, .jpg or .exr. It appears whole or not at all. For
    /// standard output: -, jpg:- or exr:-
    #[arg(
        short,
        long,
        value_name = "OUT.png",
        required_unless_present = "checkpoint"
    )]
    pub output: Option<Output>,
    #[command(flatten)]
    pub device: device::PoolOptions,
    #[command(flatten)]
    pub changes: Changes,
    /// The same seed on the same device gives the same pixels
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Which flame of the file, by its index from 0 or its name [default: 0]
    #[arg(long, value_name = "INDEX|NAME")]
    pub flame: Option<String>,
    /// Render every flame of the file, to OUT-000.png, OUT-001.png and so on
    #[arg(long, conflicts_with_all = ["flame", "checkpoint"])]
    pub all: bool,
    #[command(flatten)]
    pub picture: PictureOptions,
    /// Iterate for this long, as in 45s or 10m. With --quality, stop sooner if that is reached
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    pub time: Option<Duration>,
    /// Save the samples in this file, now and then and when interrupted. If the file exists, go on from its samples
    #[arg(long, value_name = "FILE")]
    pub checkpoint: Option<Output>,
    /// The time between saves [default: a second at first, growing to a minute; more if saving is slow]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    checkpoint_every: Option<Duration>,
    /// Render only part I of N of the samples, for `flamewright merge`. I counts from 0
    #[arg(long, value_name = "I/N", requires = "checkpoint")]
    pub shard: Option<Shard>,
    #[command(flatten)]
    pub force: ForceOption,
    /// Print what was done as JSON
    #[arg(long)]
    pub json: bool,
}

impl Arguments {
    /// Refuses the mistakes that show without reading a flame.
    pub(super) fn check(&self) -> Result<()> {
        if let Some(output) = &self.output {
            self.picture.encoding(output)?;
            output.check_binary(self.json)?;
        }
        match &self.checkpoint {
            Some(checkpoint) => ensure!(
                !checkpoint.is_standard_output(),
                UsageError("--checkpoint is read and written again and again, so it needs a file")
            ),
            None => ensure!(
                self.checkpoint_every.is_none(),
                UsageError("--checkpoint-every needs a --checkpoint to save in")
            ),
        }
        Ok(())
    }

    pub fn inputs(&self) -> Vec<Input> {
        self.changes.inputs_with(self.file.as_ref())
    }

    /// Fails if the picture may not or could not be written there.
    pub fn picture_file(&self, destination: &Destination, flame: &Flame) -> Result<PictureFile> {
        // Two outputs cannot share a file, so --force does not help here.
        let checkpoint = self.checkpoint.as_deref().and_then(Destination::path);
        let is_shared = checkpoint
            .zip(destination.path())
            .is_some_and(|(a, b)| is_same_file(a, b));
        ensure!(
            !is_shared,
            "{destination}: the picture would replace its own checkpoint"
        );
        self.force
            .check(destination, Kind::Picture, &self.inputs())?;
        self.picture.file(destination, flame)
    }

    pub(super) fn still_options(&self) -> Options {
        let checkpoint = self.checkpoint.as_deref().and_then(Destination::path);
        Options {
            seed: self.seed,
            memory: self.picture.memory,
            budget: self.time.map(|time| Budget {
                time,
                open_ended: self.changes.quality.is_none(),
            }),
            saving: checkpoint.map(|path| Saving {
                path: path.into(),
                every: self.checkpoint_every,
                shard: self.shard.unwrap_or(Shard::WHOLE),
            }),
        }
    }
}
