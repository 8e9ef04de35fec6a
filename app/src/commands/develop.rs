//! `flamewright develop`

use anyhow::{Context, Result};
use clap::Args;
use flamewright_flame::Tone;
use flamewright_output::overwrite::Kind;
use flamewright_output::still::Still;
use serde_json::json;

use crate::device;
use crate::overwrite::ForceOption;
use crate::report::{self, note, quality, time, warn};
use crate::stdio::{Input, Output};
use crate::still::{self, PictureOptions};

#[derive(Args)]
#[command(
    after_help = "Example:\n  flamewright develop sheep.ckpt -o brighter.png --brightness 8 --gamma 3"
)]
pub struct Arguments {
    /// A checkpoint, as `render --checkpoint` and `merge` write them, or - for standard input
    file: Input,
    /// The picture to write: .png, which carries the flame, .jpg or .exr. For standard output: -, jpg:- or exr:-
    #[arg(short, long, value_name = "OUT.png")]
    output: Output,
    #[command(flatten)]
    device: device::Options,
    #[command(flatten)]
    picture: PictureOptions,
    #[command(flatten)]
    force: ForceOption,
    /// Print what was done as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    tone: ToneOptions,
}

#[derive(Args)]
#[command(next_help_heading = "Tone, by default the flame's")]
struct ToneOptions {
    /// The overall brightness
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    brightness: Option<f64>,
    /// The gamma; higher values bring out faint areas
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    gamma: Option<f64>,
    /// The density below which gamma gives way to a straight line
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    gamma_threshold: Option<f64>,
    /// At 1, gamma acts on the density and keeps colours vivid; at 0, it acts on each channel
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    vibrancy: Option<f64>,
    /// How fast highlights turn white; at -1 they are clipped
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    highlight_power: Option<f64>,
    /// The background colour: red, green and blue from 0 to 1
    #[arg(long, value_name = "R,G,B", value_parser = parse_background)]
    background: Option<[f64; 3]>,
}

impl ToneOptions {
    fn apply(&self, tone: &mut Tone) {
        tone.brightness = self.brightness.unwrap_or(tone.brightness);
        tone.gamma = self.gamma.unwrap_or(tone.gamma);
        tone.gamma_threshold = self.gamma_threshold.unwrap_or(tone.gamma_threshold);
        tone.vibrancy = self.vibrancy.unwrap_or(tone.vibrancy);
        tone.highlight_power = self.highlight_power.unwrap_or(tone.highlight_power);
        tone.background = self.background.unwrap_or(tone.background);
    }
}

fn parse_background(text: &str) -> Result<[f64; 3], &'static str> {
    let channel = |text: &str| {
        text.parse()
            .ok()
            .filter(|channel| (0.0..=1.0).contains(channel))
    };
    let channels: Option<Vec<f64>> = text
        .split([',', ' '])
        .filter(|text| !text.is_empty())
        .map(channel)
        .collect();
    channels
        .and_then(|channels| channels.try_into().ok())
        .ok_or("it must be three numbers from 0 to 1, as in 0,0,0.2")
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (label, output) = (&arguments.file, &arguments.output);
    let file = output.to_string();
    output.check_binary(arguments.json)?;
    arguments
        .force
        .check(output, Kind::Picture, [&arguments.file])?;
    let checkpoint = arguments.file.open_checkpoint()?;
    let mut flame = checkpoint.flame()?;
    arguments.tone.apply(&mut flame.tone);
    flame
        .check()
        .map_err(|error| anyhow::anyhow!("{error}"))
        .with_context(|| label.to_string())?;
    let picture = arguments.picture.file(output, &flame)?;
    let uneven = "its render was cut short, so some strips or passes have fewer samples than others, or none";
    let warnings = Vec::from_iter((!checkpoint.is_even()).then_some(uneven));
    warnings
        .iter()
        .for_each(|warning| warn(format_args!("{label}: {warning}")));

    let (kind, mut backend) = arguments.device.open()?;
    let iterations = checkpoint.iterations();
    let still = Still::develop(
        backend.as_mut(),
        checkpoint,
        &flame,
        arguments.picture.memory,
    );
    let outcome = still::finish(still.with_context(|| label.to_string())?, Some(picture))?;
    let ([width, height], total) = (flame.size, time(outcome.seconds.total()));
    note(format_args!(
        "{file}: {width}×{height} in {total}, quality {}",
        quality(outcome.quality)
    ));
    if arguments.json {
        report::json(&json!({
            "backend": kind, "device": backend.device(), "file": file, "name": flame.name, "size": flame.size,
            "quality": outcome.quality, "iterations": iterations, "warnings": warnings,
        }))?;
    }
    Ok(())
}
