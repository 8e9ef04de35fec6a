//! The options of `animate`, and the film that they ask for.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use flamewright_flame::{Film, FilmKind, Flame, Plan};
use flamewright_output::Shard;
use flamewright_output::film::{FilmSettings, Rate, Survey, Target, sound};
use flamewright_output::overwrite::Overwrite;

use super::dive::ZoomTarget;
use crate::device;
use crate::frame_range::{FrameRange, display_frames};
use crate::input::{Changes, FlameFile};
use crate::overwrite::{ForceOption, refusal};
use crate::report::note;
use crate::stdio::{Input, Output};
use crate::still::PictureOptions;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright animate sheep.flame --loop 120 -o sheep.mp4 --size 1920x1080
  flamewright animate sheep.flame --zoom-to 0.7,-0.4,1e6 -o dive.mp4
  flamewright animate flock.flame --transition 160 -o frames/%05d.png
  flamewright animate sheep.flame --loop 120 -o - | ffmpeg -f image2pipe -i - sheep.avi")]
#[command(mut_arg("memory", |memory| memory.help("The memory to take of each device, as in 2G. A frame must fit in it")))]
pub struct Arguments {
    /// A file of flames. Without --loop or --transition they make the film that is saved with them. If none is, one
    /// flame plays its tracks, and several are keyframes, each at the frame that its `time` gives
    pub file: Input,
    /// Frames (.png, .jpg or .exr, with a number such as %05d), or a video (.mp4, .mkv, .mov, .webm or .gif). For
    /// standard output: - for one PNG after another, or jpg:-, mp4:- and so on
    #[arg(short, long, value_name = "frames/%05d.png|OUT.mp4")]
    pub output: Output,
    /// Turn a flame once in this many frames, as a seamless loop
    #[arg(long = "loop", value_name = "FRAMES", value_parser = clap::value_parser!(u32).range(..=i64::from(Plan::MAX_FRAMES)))]
    turn: Option<u32>,
    /// Chain the file's flames: each loops, and then becomes the next in this many frames. A loop is as long, unless
    /// --loop or the file gives its length
    #[arg(long, value_name = "FRAMES", value_parser = clap::value_parser!(u32).range(1..=i64::from(Plan::MAX_FRAMES)))]
    transition: Option<u32>,
    /// Dive at an even pace into a point, magnifying so many times [default: 1000]. `view` dives from the whole flame into
    /// the view that it was saved with
    #[arg(long, value_name = "X,Y[,TIMES]|view", allow_hyphen_values = true, conflicts_with_all = ["turn", "transition"])]
    zoom_to: Option<ZoomTarget>,
    /// The length of a dive [default: a second for each doubling]
    #[arg(long, value_name = "FRAMES", requires = "zoom_to", value_parser = clap::value_parser!(u32).range(2..=i64::from(Plan::MAX_FRAMES)))]
    zoom_frames: Option<u32>,
    /// Which flame of the file to play, loop or dive into, by its index from 0 or its name [default: 0]
    #[arg(long, value_name = "INDEX|NAME", conflicts_with = "transition")]
    flame: Option<String>,
    /// The first and the last frame to render [default: all]
    #[arg(long, value_name = "A..B", allow_hyphen_values = true)]
    frames: Option<FrameRange>,
    /// A video's frames per second [default: as saved in the file, or 30]
    #[arg(long, value_name = "N")]
    fps: Option<Rate>,
    /// The sound that tracks follow and that a video carries [default: as saved in the file]
    #[arg(long, value_name = "FILE")]
    sound: Option<PathBuf>,
    /// The number of moments that a frame is blurred over; 1 gives no motion blur
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    temporal_samples: Option<u32>,
    /// Render only every Nth frame, from the Ith on, counted from 0
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
    #[command(flatten)]
    pub device: device::PoolOptions,
    #[command(flatten)]
    changes: Changes,
    /// The same seed on the same device gives the same pixels
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    pub picture: PictureOptions,
    #[command(flatten)]
    pub force: ForceOption,
    /// Print what was done as JSON
    #[arg(long)]
    pub json: bool,
}

/// What the options ask for, before any file is written.
pub struct Request {
    pub settings: FilmSettings,
    pub target: Target,
    /// The frames of all shards.
    pub frames: RangeInclusive<i64>,
    pub warnings: Vec<String>,
}

impl Request {
    pub fn rate(&self) -> Rate {
        Rate(self.settings.film.setup().fps)
    }

    pub fn frames_of(&self, shard: Shard) -> Vec<i64> {
        let owned = (0..)
            .zip(self.frames.clone())
            .filter(|&(nth, _)| shard.owns(nth));
        owned.map(|(_, number)| number).collect()
    }
}

impl Arguments {
    pub fn inputs(&self) -> Vec<Input> {
        let sound = self.sound.clone().map(Input::File);
        [
            self.changes.inputs_with(Some(&self.file)),
            Vec::from_iter(sound),
        ]
        .concat()
    }

    pub fn overwrite(&self) -> Overwrite {
        self.force.rule(&self.inputs())
    }

    /// Finds which of these frames must be rendered, and applies the overwrite rule.
    pub fn survey(&self, request: &Request, numbers: &[i64]) -> Result<Survey> {
        request
            .target
            .survey(&request.settings, numbers, &self.overwrite())
            .map_err(refusal)
    }

    pub fn request(&self) -> Result<Request> {
        let refused = |reason| anyhow!("{}: {reason}", self.output);
        let target = Target::of(&self.output, self.picture.sixteen_bits()).map_err(refused)?;
        let (film, mut warnings) = self.read_film()?;
        let (size, frames) = (film.format().size, self.chosen_frames(&film)?);
        let format = target
            .format(size, self.picture.transparent)
            .map_err(refused)?;
        let rate = Rate(film.setup().fps);
        target.check_limits(size, rate).map_err(refused)?;
        match &target {
            Target::Frames(pattern, _)
                if !pattern.is_numbered() && frames.start() != frames.end() =>
            {
                return Err(refused(
                    "the frames' name needs a place for their number, as in frames/%05d.png",
                ));
            }
            Target::Video(_, codec) => {
                warnings.extend(codec.warning(size, rate));
                match (codec.sound_encoder(), film.setup().sound_name()) {
                    (None, Some(_)) => warnings.push("a GIF cannot carry the film's sound".into()),
                    _ => drop(
                        film.setup()
                            .sound_file()
                            .with_context(|| self.file.to_string())?,
                    ),
                }
            }
            Target::Frames(..) | Target::Stream(_) => (),
        }
        let settings = FilmSettings {
            film,
            format,
            seed: self.seed,
            memory: self.picture.memory,
            embed: self.picture.embed(),
        };
        Ok(Request {
            settings,
            target,
            frames,
            warnings,
        })
    }

    fn chosen_frames(&self, film: &Film) -> Result<RangeInclusive<i64>> {
        let all = film.frames();
        let frames = self.frames.unwrap_or_default().within(&all)?;
        // Keyframes and a loop go on for ever. A chain may have one more frame, which is its last flame.
        let is_in_chain = *frames.start() >= 0 && *frames.end() <= all.end() + 1;
        ensure!(
            !matches!(
                film.plan(),
                Plan::Sequence {
                    transition: 1..,
                    ..
                }
            ) || is_in_chain,
            "--frames {} goes beyond the film's frames, {}",
            display_frames(&frames),
            display_frames(&all)
        );
        Ok(frames)
    }

    /// `flame` is the one that `--flame` names, or else the first of the file's `count`.
    fn plan(&self, flame: &Flame, count: usize) -> Plan {
        match (self.turn, self.transition) {
            (None, None) => flame.film_plan(match flame.film.kind {
                _ if self.flame.is_some() => flame.own_film_kind(),
                Some(kind) => kind,
                None if count == 1 && flame.has_tracks() => FilmKind::Tracks,
                None => FilmKind::Keyframes,
            }),
            (Some(turn), None) => Plan::Sequence {
                turn,
                transition: 0,
            },
            (turn, Some(transition)) => Plan::Sequence {
                turn: turn.or(flame.film.frames).unwrap_or(transition),
                transition,
            },
        }
    }

    /// Also returns the warnings about the film.
    fn read_film(&self) -> Result<(Film, Vec<String>)> {
        let (file, label) = (FlameFile::open(Some(&self.file))?, &self.file);
        let chosen = file.find(self.flame.as_deref())?;
        let first = file.read(chosen, &self.changes)?.flame;
        let plan = self.plan(&first, file.count());
        let rate = self.fps.unwrap_or(Rate(first.film.fps));
        let mut indices = 0..file.count();
        if self.zoom_to.is_some()
            || matches!(
                plan,
                Plan::Sequence { transition: 0, .. } | Plan::Tracks { .. }
            )
        {
            if let (count @ 2.., None) = (file.count(), &self.flame) {
                note(format_args!(
                    "This is the first of {count} flames; --flame takes another, and --transition all."
                ));
            }
            indices = chosen..chosen + 1;
        }
        let (mut flames, mut warnings) = (Vec::new(), Vec::new());
        for index in indices {
            let mut entry = file.read(index, &self.changes)?;
            let samples = &mut entry.flame.animation.temporal_samples;
            *samples = self.temporal_samples.unwrap_or(*samples);
            warnings.extend(
                entry
                    .warnings
                    .iter()
                    .map(|warning| format!("{}: {warning}", file.label(index))),
            );
            entry.flame.film.fps = rate.0;
            flames.push(entry.flame);
        }
        sound::prepare(&mut flames, self.sound.as_deref())
            .map_err(|reason| anyhow!("{label}: {reason}"))?;
        if let Some(target) = self.zoom_to {
            let film = target.film(flames.swap_remove(0), self.zoom_frames, rate);
            return Ok((film.with_context(|| label.to_string())?, warnings));
        }
        // A film whose length is not saved lasts as long as the sound that has just been measured.
        let plan = self.plan(&flames[0], file.count());
        if plan == Plan::Keyframes {
            let warning = check_keyframes(&flames).with_context(|| label.to_string())?;
            warnings.extend(warning.map(|warning| format!("{label}: {warning}")));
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

/// Catches a forgotten `--loop` or `--transition`, with an error or a warning.
fn check_keyframes(flames: &[Flame]) -> Result<Option<&'static str>> {
    let time = |flame: &Flame| flame.animation.time;
    match flames.len() {
        1 => Ok(Some("one keyframe stands still; --loop FRAMES turns it")),
        count if flames.iter().all(|flame| time(flame) == time(&flames[0])) => bail!(
            "its {count} flames have the same time, so they are no keyframes; \
             --transition FRAMES chains them, and --loop FRAMES turns one"
        ),
        _ => Ok(None),
    }
}
