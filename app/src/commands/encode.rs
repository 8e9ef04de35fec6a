//! `flamewright encode`

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use flamewright_output::encode::Encoding;
use flamewright_output::film::{Codec, Frames, Pattern, Rate, Video};

use crate::report::note;
use crate::span::{Span, words};
use crate::{interrupt, progress, stdio};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  flamewright encode frames/%05d.png -o film.mp4 --fps 24")]
pub struct Arguments {
    /// PNG frames, named as they were for `animate`
    #[arg(value_name = "frames/%05d.png")]
    pub pattern: PathBuf,
    /// The video to write: .mp4, .mkv, .mov, .webm or .gif. It appears whole or not at all. For standard output: -
    /// for an MP4, or webm:- and so on
    #[arg(short, long, value_name = "OUT.mp4")]
    pub output: PathBuf,
    /// The first and the last frame [default: all that are there]
    #[arg(long, value_name = "A..B", allow_hyphen_values = true)]
    pub frames: Option<Span>,
    /// Frames a second
    #[arg(long, value_name = "N", default_value_t = Rate::DEFAULT)]
    pub fps: Rate,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (label, output) = (arguments.pattern.display(), arguments.output.display());
    stdio::check_output(&arguments.output, false)?;
    let codec = Codec::of(&arguments.output)
        .or((arguments.output.as_os_str() == "-").then_some(Codec::H264))
        .with_context(|| {
            format!("{output}: a video's name must end in .mp4, .mkv, .mov, .webm or .gif")
        })?;
    let pattern =
        Pattern::new(&arguments.pattern).map_err(|reason| anyhow!("{label}: {reason}"))?;
    ensure!(
        pattern.is_numbered() && Encoding::of(&pattern.path(0), false) == Ok(Encoding::Png8),
        "{label}: the frames must be numbered PNGs, named as in frames/%05d.png"
    );

    let existing = pattern
        .existing()
        .with_context(|| format!("cannot read {}", pattern.folder().display()))?;
    let (&first, &last) = existing
        .first()
        .zip(existing.last())
        .with_context(|| format!("{label}: there is no such frame"))?;
    let frames = arguments
        .frames
        .unwrap_or_default()
        .within(&(first..=last))?;
    if let Some(missing) = frames
        .clone()
        .find(|number| existing.binary_search(number).is_err())
    {
        bail!(
            "{} is missing from the frames {}",
            pattern.path(missing).display(),
            words(&frames)
        );
    }
    let paths: Vec<_> = frames.clone().map(|number| pattern.path(number)).collect();
    // A frame without a stamp has been retouched, or comes from another program.
    let mut stamped = paths
        .iter()
        .filter_map(|path| Some((path.display(), Frames::film_of(path)?)));
    if let Some((path, film)) = stamped.next()
        && let Some((other, _)) = stamped.find(|(_, other)| *other != film)
    {
        bail!(
            "{path} and {other} are of different flames or options; animate them again, or pick --frames"
        );
    }

    let first = Frames::read(&paths[0])?;
    let (size, own) = (first.size(), first.format());
    codec
        .format(own.transparent)
        .map_err(|reason| anyhow!("{label}: these frames are transparent, and {reason}"))?;
    codec
        .warning(size, arguments.fps)
        .into_iter()
        .for_each(|warning| note(format_args!("warning: {warning}")));
    interrupt::catch()?;
    let video = Video::start(
        &arguments.output,
        codec,
        size,
        own,
        arguments.fps,
        paths.len(),
    )?;
    let bar = progress::frames(paths.len());
    for path in &paths {
        ensure!(!interrupt::asked(), "it was stopped");
        let image = Frames::read(path)?;
        let alike = (image.size(), image.format().depth) == (size, own.depth);
        ensure!(
            alike,
            "{} differs from {} in size or depth",
            path.display(),
            paths[0].display()
        );
        video.add(&image)?;
        bar.inc(1);
    }
    video.finish()?;
    bar.finish_and_clear();
    note(format_args!(
        "{output}: frames {} at {} a second",
        words(&frames),
        arguments.fps
    ));
    Ok(())
}
