//! `flamewright render`

mod order;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use flamewright_output::Shard;
use flamewright_output::streams::is_standard;
use serde_json::json;

use self::order::Order;
use crate::input::{Changes, Source};
use crate::report::{self, note};
use crate::status::{self, Misuse};
use crate::still::{PictureOptions, parse_time};
use crate::{device, interrupt, stdio};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright render sheep.flame -o sheep.png --size 3840x2160 --quality 2000
  flamewright render sheep.flame -o print.png --size 16000x12000 --depth 16 --memory 2G --checkpoint print.ckpt
  flamewright random -o - | flamewright render - -o - > new.png")]
pub struct Arguments {
    /// A file of flames, a PNG that carries one, or - for standard input. Without one, a built-in flame is drawn
    pub file: Option<PathBuf>,
    /// The picture to write: .png, which carries the flame, .jpg or .exr. It appears whole or not at all. For
    /// standard output: -, jpg:- or exr:-
    #[arg(
        short,
        long,
        value_name = "OUT.png",
        required_unless_present = "checkpoint"
    )]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    device: device::Several,
    #[command(flatten)]
    pub changes: Changes,
    /// The same seed on the same device gives the same pixels
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Which flame of the file, by its index from 0 or its name [default: 0]
    #[arg(long, value_name = "INDEX|NAME")]
    pub flame: Option<String>,
    /// Render every flame of the file, to OUT-000.png, OUT-001.png and so on
    #[arg(long, conflicts_with_all = ["flame", "checkpoint"])]
    pub all: bool,
    #[command(flatten)]
    pub picture: PictureOptions,
    /// Iterate for so long, as in 45s or 10m. With --quality, stop sooner if that is reached
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    pub time: Option<Duration>,
    /// Save the samples in this file now and then and on Ctrl-C, and go on from those that it has
    #[arg(long, value_name = "FILE")]
    pub checkpoint: Option<PathBuf>,
    /// The time between saves [default: a second at first, growing to a minute; more if saving is slow]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    checkpoint_every: Option<Duration>,
    /// Take one Nth of the samples, for `flamewright merge`. I counts from 0
    #[arg(long, value_name = "I/N", requires = "checkpoint")]
    pub shard: Option<Shard>,
    /// Print what was done as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    arguments
        .output
        .as_deref()
        .map(|output| arguments.picture.encoding(output))
        .transpose()?;
    arguments
        .output
        .iter()
        .try_for_each(|output| stdio::check_output(output, arguments.json))?;
    let piped = arguments.checkpoint.as_deref().is_some_and(is_standard);
    ensure!(
        !piped,
        Misuse("--checkpoint is read and written again and again, so it needs a file")
    );
    let saves = arguments.checkpoint.is_some() || arguments.checkpoint_every.is_none();
    ensure!(
        saves,
        Misuse("--checkpoint-every needs a --checkpoint to save in")
    );
    let source = Source::open(arguments.file.as_deref())?;
    let indices = if arguments.all {
        (0..source.count()).collect()
    } else {
        vec![source.find(arguments.flame.as_deref())?]
    };
    if source.count() > 1 && arguments.file.is_some() && !arguments.all && arguments.flame.is_none()
    {
        note(format_args!(
            "This is the first of {} flames; --flame or --all draws others.",
            source.count()
        ));
    }

    // Devices are opened for the first flame that can be read, so that a mistake is told at once.
    let mut opened = Vec::new();
    let (mut images, mut failures) = (Vec::new(), Vec::new());
    for &index in &indices {
        let rendered = match Order::new(&source, index, arguments) {
            Ok(order) => {
                if opened.is_empty() {
                    opened = arguments.device.open()?;
                }
                order.render(&mut opened, arguments)
            }
            Err(error) => Err(error),
        };
        match rendered {
            Ok(image) => images.push(image),
            // One bad flame does not cost the others.
            Err(error)
                if arguments.all && !status::is_device_error(&error) && !interrupt::asked() =>
            {
                note(format_args!("error: {error:#}"));
                failures.push(json!({ "flame": index, "error": format!("{error:#}") }));
            }
            Err(error) => return Err(error),
        }
    }
    if arguments.json {
        let (kind, device) = opened
            .first()
            .map(|(kind, backend)| (kind, backend.device()))
            .unzip();
        let devices: Vec<_> = opened
            .iter()
            .map(|(kind, backend)| json!({ "backend": kind, "device": backend.device() }))
            .collect();
        report::json(&json!({
            "backend": kind, "device": device, "devices": devices, "seed": arguments.seed,
            "images": images, "failures": failures,
        }))?;
    }
    ensure!(
        failures.is_empty(),
        "{} of {} flames were not rendered",
        failures.len(),
        indices.len()
    );
    Ok(())
}
