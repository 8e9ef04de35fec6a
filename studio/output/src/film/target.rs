//! Where a film goes, and the writer that takes its frames there.

use flamewright_engine::{Error, Format, Image};
use flamewright_flame::Flame;

use super::codec::{Codec, Rate};
use super::frames::{FrameFiles, Survey};
use super::pattern::Pattern;
use super::settings::FilmSettings;
use super::sound::Soundtrack;
use super::video::Video;
use crate::encode::{Embed, Encoding};
use crate::overwrite::{Conflict, Kind, Overwrite};
use crate::{Destination, stdout};

#[derive(Debug, Clone)]
pub enum Target {
    Frames(Pattern, Encoding),
    Video(Destination, Codec),
    /// Standard output takes the pictures, one after another.
    Stream(Encoding),
}

impl Target {
    /// Goes by the extension. A name without one is a folder for PNGs.
    pub fn of(destination: &Destination, sixteen_bits: bool) -> Result<Self, &'static str> {
        if let Some(codec) = Codec::of(destination) {
            if sixteen_bits && !codec.takes_sixteen_bits() {
                return Err("of the videos, only a .mov has more than 8 bits a channel");
            }
            return Ok(Self::Video(destination.clone(), codec));
        }
        let Some(path) = destination.path() else {
            return Encoding::of(destination, sixteen_bits).map(Self::Stream);
        };
        let pattern = Pattern::new(path)?;
        let frame = Destination::File(pattern.path(0));
        Encoding::of(&frame, false)
            .map_err(|_| "frames must end in .png, .jpg or .exr, and a video in .mp4, .mkv, .mov, .webm or .gif")?;
        Ok(Self::Frames(pattern, Encoding::of(&frame, sixteen_bits)?))
    }

    /// The pixel format to develop for this target. Fails if the target cannot hold such a picture.
    pub fn format(&self, size: [u32; 2], transparent: bool) -> Result<Format, &'static str> {
        match self {
            Self::Frames(_, encoding) | Self::Stream(encoding) => {
                encoding.format(size, transparent)
            }
            Self::Video(_, codec) => codec.format(transparent),
        }
    }

    /// Fails if the encoder would refuse this size or frame rate.
    pub fn check_limits(&self, size: [u32; 2], rate: Rate) -> Result<(), &'static str> {
        match self {
            Self::Video(_, codec) => codec.check_limits(size, rate),
            _ => self.format(size, false).map(drop),
        }
    }

    /// Finds which of these frames must be rendered, and applies the overwrite rule. It writes nothing.
    pub fn survey(
        &self,
        settings: &FilmSettings,
        numbers: &[i64],
        overwrite: &Overwrite,
    ) -> Result<Survey, Conflict> {
        match self {
            Self::Frames(pattern, encoding) => {
                return FrameFiles::new(pattern.clone(), *encoding, settings)
                    .survey(numbers, overwrite);
            }
            Self::Video(Destination::File(path), _) => {
                let (mut overwrite, sound) =
                    (overwrite.clone(), settings.film.setup().sound_file());
                overwrite
                    .inputs
                    .extend(sound.ok().flatten().map(Into::into));
                overwrite.check(path, Kind::Video)?
            }
            Self::Video(..) | Self::Stream(_) => (),
        }
        Ok(Survey {
            to_render: numbers.into(),
            warnings: Vec::new(),
        })
    }
}

/// An open [`Target`].
pub enum FilmWriter {
    Frames(FrameFiles),
    Video(Video),
    Stream(Encoding, Embed),
}

impl FilmWriter {
    /// Fails at once if the surveyed frames could not be written.
    pub fn open(
        target: &Target,
        settings: &FilmSettings,
        rate: Rate,
        survey: &Survey,
    ) -> Result<Self, Error> {
        match target {
            Target::Frames(pattern, encoding) => {
                let frames = FrameFiles::new(pattern.clone(), *encoding, settings);
                if let Some(&first) = survey.to_render.first() {
                    frames.prepare(first)?;
                }
                Ok(Self::Frames(frames))
            }
            Target::Video(destination, codec) => {
                let (size, count) = (settings.film.format().size, survey.to_render.len());
                let first_frame = survey.to_render.first().copied().unwrap_or(0);
                let file = codec
                    .sound_encoder()
                    .map_or(Ok(None), |_| settings.film.setup().sound_file());
                let file = file.map_err(|error| destination.unwritable(error))?;
                let sound = file.map(|file| Soundtrack { file, first_frame });
                Video::start(
                    destination,
                    *codec,
                    size,
                    settings.format,
                    rate,
                    count,
                    sound,
                )
                .map(Self::Video)
            }
            Target::Stream(encoding) => Ok(Self::Stream(*encoding, settings.embed)),
        }
    }

    /// Whether the frames must come one at a time and in order.
    pub(super) fn is_ordered(&self) -> bool {
        !matches!(self, Self::Frames(_))
    }

    /// `flame` is the one in the middle of the frame. `buffer` is scratch space that the caller keeps between frames.
    pub(super) fn write(
        &self,
        number: i64,
        flame: &Flame,
        image: &Image,
        buffer: &mut Vec<u8>,
    ) -> Result<(), Error> {
        match self {
            Self::Frames(frames) => frames.write(number, flame, image, buffer),
            Self::Video(video) => video.add(image),
            Self::Stream(encoding, embed) => stdout::write(|out| {
                encoding.write(image, embed.of(flame), out)
            })
            .map_err(|error| Error::File(format!("cannot write to standard output: {error}"))),
        }
    }

    /// Completes a video, which is otherwise thrown away.
    pub fn finish(self) -> Result<(), Error> {
        match self {
            Self::Video(video) => video.finish(),
            Self::Frames(_) | Self::Stream(..) => Ok(()),
        }
    }
}
