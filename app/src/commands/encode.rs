//! `flamewright encode`

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use flamewright_engine::Error;
use flamewright_output::Destination;
use flamewright_output::encode::Encoding;
use flamewright_output::film::sound::Soundtrack;
use flamewright_output::film::{Codec, Pattern, Rate, Sequence, Video, read_frame};
use flamewright_output::overwrite::Kind;

use crate::frame_range::{FrameRange, display_frames};
use crate::overwrite::ForceOption;
use crate::report::{note, warn};
use crate::stdio::{Input, Output};
use crate::{interrupt, progress};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  flamewright encode frames/%05d.png -o film.mp4 --fps 24")]
pub struct Arguments {
    /// PNG frames, named as they were for `animate`
    #[arg(value_name = "frames/%05d.png")]
    pub pattern: PathBuf,
    /// The video to write: .mp4, .mkv, .mov, .webm or .gif. It appears whole or not at all. For standard output: -
    /// for an MP4, or webm:- and so on
    #[arg(short, long, value_name = "OUT.mp4")]
    pub output: Output,
    /// The first and the last frame [default: the whole film]
    #[arg(long, value_name = "A..B", allow_hyphen_values = true)]
    pub frames: Option<FrameRange>,
    /// Frames per second
    #[arg(long, value_name = "N", default_value_t = Rate::DEFAULT)]
    pub fps: Rate,
    /// A sound for the video, which starts at frame 0
    #[arg(long, value_name = "FILE")]
    pub sound: Option<PathBuf>,
    #[command(flatten)]
    pub force: ForceOption,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (label, output, fps) = (
        arguments.pattern.display(),
        &arguments.output,
        arguments.fps,
    );
    output.check_binary(false)?;
    let codec = Codec::of(&output.or_extension("mp4")).with_context(|| {
        format!("{output}: a video's name must end in .mp4, .mkv, .mov, .webm or .gif")
    })?;
    let sound = arguments.sound.clone().map(Input::File);
    arguments.force.check(output, Kind::Video, sound.as_ref())?;
    let pattern =
        Pattern::new(&arguments.pattern).map_err(|reason| anyhow!("{label}: {reason}"))?;
    ensure!(
        pattern.is_numbered()
            && Encoding::of(&Destination::File(pattern.path(0)), false) == Ok(Encoding::Png8),
        "{label}: the frames must be numbered PNGs, named as in frames/%05d.png"
    );
    let FrameRange { first, last } = arguments.frames.unwrap_or_default();
    let Sequence { frames, paths } = Sequence::find(&pattern, first, last)?;

    let first = read_frame(&paths[0])?;
    let (size, format) = (first.size(), first.format());
    codec
        .format(format.transparent)
        .map_err(|reason| anyhow!("{label}: these frames are transparent, and {reason}"))?;
    interrupt::catch()?;
    let first_frame = *frames.start();
    let sound = arguments
        .sound
        .as_deref()
        .map(|file| Soundtrack { file, first_frame });
    let video = Video::start(output, codec, size, format, fps, paths.len(), sound)?;
    codec.warning(size, fps).into_iter().for_each(warn);
    let bar = progress::counting(paths.len(), "frames");
    for path in &paths {
        ensure!(!interrupt::asked(), Error::Stopped);
        let image = read_frame(path)?;
        ensure!(
            (image.size(), image.format().depth) == (size, format.depth),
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
        "{output}: frames {} at {fps} a second",
        display_frames(&frames)
    ));
    Ok(())
}
