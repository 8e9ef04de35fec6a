//! Renders films to numbered pictures or to a video, for the command line and the window alike.

mod frames;
mod job;
mod pattern;
mod pipeline;
mod video;

use std::path::{Path, PathBuf};

use flamewright_engine::{Error, Format, Image};
use flamewright_flame::{Film, Flame};
pub use frames::{Frames, State};
pub use job::Job;
pub use pattern::Pattern;
pub use pipeline::{Shot, Watcher, shoot};
pub use video::{Codec, Rate, Video};

use crate::encode::Encoding;
use crate::streams;

/// Where a film goes, as its name tells.
#[derive(Debug, Clone)]
pub enum Target {
    Frames(Pattern, Encoding),
    Video(PathBuf, Codec),
    /// Standard output takes the pictures, one after another.
    Stream(Encoding),
}

impl Target {
    /// A name without an extension is a folder for PNGs. `deep` asks for 16 bits.
    pub fn of(path: &Path, deep: bool) -> Result<Self, &'static str> {
        if let Some(codec) = Codec::of(path) {
            return match codec.is_deep() || !deep {
                true => Ok(Self::Video(path.into(), codec)),
                false => Err("of the videos, only a .mov has more than 8 bits a channel"),
            };
        }
        if streams::is_standard(path) {
            return Encoding::of(path, deep).map(Self::Stream);
        }
        let pattern = Pattern::new(path)?;
        Encoding::of(&pattern.path(0), false)
            .map_err(|_| "frames must end in .png, .jpg or .exr, and a video in .mp4, .mkv, .mov, .webm or .gif")?;
        Ok(Self::Frames(
            pattern.clone(),
            Encoding::of(&pattern.path(0), deep)?,
        ))
    }

    /// What to develop for it, if it can hold such a picture.
    pub fn format(&self, size: [u32; 2], transparent: bool) -> Result<Format, &'static str> {
        match self {
            Self::Frames(_, encoding) | Self::Stream(encoding) => {
                encoding.format(size, transparent)
            }
            Self::Video(_, codec) => codec.format(transparent),
        }
    }
}

/// A film, and how to render it.
#[derive(Debug, Clone)]
pub struct Take {
    pub film: Film,
    pub format: Format,
    pub seed: u64,
    /// The most that may be taken of a device.
    pub memory: Option<u64>,
}

/// What takes a film's pictures.
pub enum Output {
    Frames(Frames),
    Video(Video),
    Stream(Encoding),
}

impl Output {
    /// Takes the frames that are finished out of `numbers`, and warns of files that the others will replace.
    pub fn open(
        target: &Target,
        take: &Take,
        rate: Rate,
        numbers: &mut Vec<i64>,
    ) -> Result<(Self, Option<String>), Error> {
        match target {
            Target::Frames(pattern, encoding) => {
                let (frames, mut others) =
                    (Frames::new(pattern.clone(), *encoding, take), Vec::new());
                numbers.retain(|&number| {
                    let state = frames.state(number);
                    others.extend((state == State::Other).then_some(number));
                    state != State::Finished
                });
                numbers
                    .first()
                    .map(|&first| frames.prepare(first))
                    .transpose()?;
                let warning = others.split_first().map(|(&first, rest)| {
                    let (first, more) = (pattern.path(first), rest.len());
                    let are = if more == 0 {
                        "is".into()
                    } else {
                        format!("and {more} more are")
                    };
                    format!(
                        "{} {are} not of these flames and options, and will be replaced",
                        first.display()
                    )
                });
                Ok((Self::Frames(frames), warning))
            }
            Target::Video(path, codec) => {
                let size = take.film.format().size;
                let video = Video::start(path, *codec, size, take.format, rate, numbers.len())?;
                Ok((Self::Video(video), codec.warning(size, rate)))
            }
            Target::Stream(encoding) => Ok((Self::Stream(*encoding), None)),
        }
    }

    /// Whether it needs the pictures one at a time and in order.
    fn is_ordered(&self) -> bool {
        !matches!(self, Self::Frames(_))
    }

    /// `flame` is the one in the middle of the frame.
    fn put(&self, number: i64, flame: &Flame, image: &Image) -> Result<(), Error> {
        match self {
            Self::Frames(frames) => frames.put(number, flame, image),
            Self::Video(video) => video.add(image),
            Self::Stream(encoding) => streams::output(|out| encoding.write(image, flame, out))
                .map_err(|error| Error::unwritable("-".as_ref(), error)),
        }
    }

    /// Without this a video is thrown away.
    pub fn finish(self) -> Result<(), Error> {
        if let Self::Video(video) = self {
            video.finish()
        } else {
            Ok(())
        }
    }
}
