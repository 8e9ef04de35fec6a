//! `flamewright animate`

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Instant;

use anyhow::{Context, Result, anyhow, bail, ensure};
use flamewright_engine::Error;
use flamewright_flame::{Film, Plan};
use flamewright_output::Shard;
use flamewright_output::film::{self, Output, Rate, Shot, Take, Target, Watcher};
use indicatif::ProgressBar;
use serde_json::json;

use crate::input::{Changes, Source};
use crate::report::{self, amount, note, time};
use crate::span::{Span, words};
use crate::still::{PictureOptions, ensure_apart};
use crate::{device, interrupt, progress, stdio};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright animate sheep.flame --loop 120 -o sheep.mp4 --size 1920x1080
  flamewright animate flock.flame --transition 160 -o frames/%05d.png
  flamewright animate sheep.flame --loop 120 -o - | ffmpeg -f image2pipe -i - sheep.avi")]
#[command(mut_arg("memory", |memory| memory.help("The memory to take of each device, as in 2G. A frame must fit in it")))]
pub struct Arguments {
    /// Flames. Without --loop or --transition they are keyframes, each at the frame that its `time` gives
    pub file: PathBuf,
    /// Frames (.png, .jpg or .exr, with a number such as %05d), or a video (.mp4, .mkv, .mov, .webm or .gif). For
    /// standard output: - for one PNG after another, or jpg:-, mp4:- and so on
    #[arg(short, long, value_name = "frames/%05d.png|OUT.mp4")]
    pub output: PathBuf,
    /// Turn a flame once in so many frames, as a seamless loop
    #[arg(long = "loop", value_name = "FRAMES", value_parser = clap::value_parser!(u32).range(..=i64::from(Plan::MAX_FRAMES)))]
    turn: Option<u32>,
    /// Chain the file's flames: each loops, for as long unless --loop says otherwise, and becomes the next in so many frames
    #[arg(long, value_name = "FRAMES", value_parser = clap::value_parser!(u32).range(1..=i64::from(Plan::MAX_FRAMES)))]
    transition: Option<u32>,
    /// Which flame of the file to loop, by its index from 0 or its name [default: 0]
    #[arg(
        long,
        value_name = "INDEX|NAME",
        requires = "turn",
        conflicts_with = "transition"
    )]
    flame: Option<String>,
    /// The first and the last frame to render [default: all]
    #[arg(long, value_name = "A..B", allow_hyphen_values = true)]
    frames: Option<Span>,
    /// Frames a second of a video
    #[arg(long, value_name = "N", default_value_t = Rate::DEFAULT)]
    pub fps: Rate,
    /// The moments that a frame is blurred over; 1 gives no motion blur
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    temporal_samples: Option<u32>,
    /// Render only every Nth frame, from the Ith on, counted from 0
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
    #[command(flatten)]
    device: device::Several,
    #[command(flatten)]
    changes: Changes,
    /// The same seed on the same device gives the same pixels
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    pub picture: PictureOptions,
    /// Print what was done as JSON
    #[arg(long)]
    json: bool,
}

/// What the options ask for, before any file is written.
pub struct Order {
    pub take: Take,
    pub target: Target,
    /// Those of all shards.
    pub frames: RangeInclusive<i64>,
    pub warnings: Vec<String>,
}

impl Arguments {
    pub fn order(&self) -> Result<Order> {
        let refused = |reason| anyhow!("{}: {reason}", self.output.display());
        let target = Target::of(&self.output, self.picture.is_deep()).map_err(refused)?;
        let (film, warnings) = self.film()?;
        let size = film.format().size;
        let format = target
            .format(size, self.picture.transparent)
            .map_err(refused)?;

        let all = film.frames();
        let frames = self.frames.unwrap_or_default().within(&all)?;
        // Keyframes and a loop go on for ever. A chain may have one more frame, which is its last flame.
        let chained = 0..=all.end() + 1;
        if self.transition.is_some()
            && !(chained.contains(frames.start()) && chained.contains(frames.end()))
        {
            bail!(
                "--frames {} goes beyond the film's frames, {}",
                words(&frames),
                words(&all)
            );
        }
        match &target {
            Target::Frames(pattern, _)
                if !pattern.is_numbered() && frames.start() != frames.end() =>
            {
                return Err(refused(
                    "the frames' name needs a place for their number, as in frames/%05d.png",
                ));
            }
            Target::Frames(pattern, _) => {
                let mut paths = frames.clone().map(|number| pattern.path(number));
                let namesake = paths.find(|path| path.file_name() == self.file.file_name());
                namesake
                    .map(|path| ensure_apart(&path, Some(&self.file), "flame"))
                    .transpose()?;
            }
            Target::Video(..) | Target::Stream(_) => (),
        }
        Ok(Order {
            take: Take {
                film,
                format,
                seed: self.seed,
                memory: self.picture.memory,
            },
            target,
            frames,
            warnings,
        })
    }

    fn film(&self) -> Result<(Film, Vec<String>)> {
        let (source, label) = (Source::open(Some(&self.file))?, self.file.display());
        let all = 0..source.count();
        let (plan, indices) = match (self.turn, self.transition) {
            (None, None) => (Plan::Keyframes, all),
            (turn, Some(transition)) => (
                Plan::Sequence {
                    turn: turn.unwrap_or(transition),
                    transition,
                },
                all,
            ),
            (Some(turn), None) => {
                let index = source.find(self.flame.as_deref())?;
                (
                    Plan::Sequence {
                        turn,
                        transition: 0,
                    },
                    index..index + 1,
                )
            }
        };
        let (mut flames, mut warnings) = (Vec::new(), Vec::new());
        for index in indices {
            let mut entry = source.read(index, &self.changes)?;
            let samples = &mut entry.flame.animation.temporal_samples;
            *samples = self.temporal_samples.unwrap_or(*samples);
            warnings.extend(
                entry
                    .warnings
                    .iter()
                    .map(|warning| format!("{}: {warning}", source.label(index))),
            );
            flames.push(entry.flame);
        }
        let timeless = flames
            .iter()
            .all(|flame| flame.animation.time == flames[0].animation.time);
        match (plan, source.count()) {
            (Plan::Keyframes, 1) => warnings.push(format!(
                "{label}: one keyframe stands still; --loop FRAMES turns it"
            )),
            (Plan::Keyframes, count) if timeless => bail!(
                "{label}: its {count} flames have the same time, so they are no keyframes; \
                 --transition FRAMES chains them, and --loop FRAMES turns one"
            ),
            (Plan::Sequence { transition: 0, .. }, count @ 2..) if self.flame.is_none() => {
                note(format_args!(
                    "This is the first of {count} flames; --flame turns another, and --transition all."
                ));
            }
            _ => (),
        }
        let film = Film::new(flames, plan).with_context(|| label.to_string())?;
        warnings.extend(
            film.warnings()
                .iter()
                .map(|warning| format!("{label}: {warning}")),
        );
        Ok((film, warnings))
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    stdio::check_output(&arguments.output, arguments.json)?;
    let Order {
        take,
        target,
        frames,
        mut warnings,
    } = arguments.order()?;
    let shard = arguments.shard.unwrap_or(Shard::WHOLE);
    let owned = (0..)
        .zip(frames.clone())
        .filter(|&(nth, _)| shard.owns(nth));
    let mut numbers: Vec<_> = owned.map(|(_, number)| number).collect();
    let asked = numbers.len();

    let resumable = matches!(target, Target::Frames(..));
    ensure!(
        resumable || shard.count == 1,
        "shards cannot share a video; render frames, and `flamewright encode` them"
    );
    interrupt::catch()?;
    let (output, warning) = Output::open(&target, &take, arguments.fps, &mut numbers)?;
    warnings.extend(warning);
    warnings
        .iter()
        .for_each(|warning| note(format_args!("warning: {warning}")));
    let skipped = asked - numbers.len();
    if skipped > 0 {
        note(format_args!(
            "{skipped} of {asked} frames are finished already."
        ));
    }

    let opened = if numbers.is_empty() {
        Vec::new()
    } else {
        arguments.device.open()?
    };
    let (kinds, mut backends): (Vec<_>, Vec<_>) = opened.into_iter().unzip();
    let log = Log {
        bar: progress::frames(numbers.len()),
        begun: OnceLock::new(),
        shots: Mutex::default(),
    };
    film::shoot(&take, &numbers, &mut backends, &output, &log).map_err(|error| match error {
        Error::Stopped if resumable => {
            anyhow!("{error}; the same command goes on with the frames that are left")
        }
        error => error.into(),
    })?;
    output.finish()?;
    log.bar.finish_and_clear();

    let seconds = log
        .begun
        .get()
        .map_or(0.0, |begun| begun.elapsed().as_secs_f64());
    let mut shots = log
        .shots
        .into_inner()
        .unwrap_or_else(PoisonError::into_inner);
    shots.sort_by_key(|shot| shot.frame);
    let iterations: u64 = shots.iter().map(|shot| shot.counts.iterations).sum();
    let [frames_per_second, iterations_per_second] =
        [shots.len() as f64, iterations as f64].map(|sum| sum / seconds);
    let (file, size) = (
        arguments.output.display().to_string(),
        take.film.format().size,
    );
    if !shots.is_empty() {
        if shots.iter().all(|shot| shot.counts.plotted == 0) {
            warnings
                .push("nothing landed on screen; look at its center, scale and zoom, and its xforms' opacity".into());
            note(format_args!("warning: {}", warnings[warnings.len() - 1]));
        }
        let ([width, height], count, rate) = (size, shots.len(), amount(iterations_per_second));
        let (took, frames) = (time(seconds), if count == 1 { "frame" } else { "frames" });
        note(format_args!(
            "{file}: {count} {frames} of {width}×{height} in {took}; {frames_per_second:.1} frames and {rate} iterations a second"
        ));
    }
    if arguments.json {
        let devices = kinds
            .iter()
            .zip(&backends)
            .map(|(kind, own)| json!({ "backend": kind, "device": own.device() }));
        report::json(&json!({
            "file": file, "size": size, "seed": take.seed, "first": frames.start(), "last": frames.end(),
            "devices": devices.collect::<Vec<_>>(),
            "rendered": shots.len(), "skipped": skipped, "seconds": seconds, "frames_per_second": frames_per_second,
            "iterations_per_second": iterations_per_second, "frames": shots, "warnings": warnings,
        }))?;
    }
    Ok(())
}

struct Log {
    bar: ProgressBar,
    begun: OnceLock<Instant>,
    shots: Mutex<Vec<Shot>>,
}

impl Watcher for Log {
    fn is_wanted(&self) -> bool {
        !interrupt::asked()
    }

    fn begun(&self) {
        self.begun.get_or_init(Instant::now);
        self.bar.reset();
    }

    fn written(&self, shot: Shot) {
        self.shots
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(shot);
        self.bar.inc(1);
    }
}
