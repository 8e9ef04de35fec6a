//! Writes a video by piping raw pixels to the user's ffmpeg.

use std::io::Write;
use std::process::Stdio;

use flamewright_engine::{Depth, Error, Format, Image};
use parking_lot::Mutex;

use super::codec::{Codec, Rate};
use super::ffmpeg::{Ffmpeg, url};
use super::sound::Soundtrack;
use crate::file::Draft;
use crate::{AtomicFile, Destination};

/// A video that is being written. If it is dropped unfinished, an earlier file of its name stays.
pub struct Video {
    destination: Destination,
    /// This field comes before the draft, so that ffmpeg is stopped before its file is removed.
    ffmpeg: Mutex<Ffmpeg>,
    draft: Draft,
}

impl Video {
    /// Starts ffmpeg for this many frames. The caller applies [the overwrite rule](crate::overwrite).
    pub fn start(
        destination: &Destination,
        codec: Codec,
        size: [u32; 2],
        format: Format,
        rate: Rate,
        frames: usize,
        sound: Option<Soundtrack>,
    ) -> Result<Self, Error> {
        codec
            .check_limits(size, rate)
            .map_err(|reason| destination.unwritable(reason))?;
        let draft = AtomicFile::at(destination)
            .and_then(|file| file.begin())
            .map_err(|error| destination.unwritable(error))?;
        let pixels = if format.depth == Depth::Eight {
            "rgba"
        } else {
            "rgba64be"
        };
        let [width, height] = size;
        let input = format!(
            "-f rawvideo -pixel_format {pixels} -video_size {width}x{height} -framerate {rate} -i pipe:0"
        );
        let output = codec.options(size, format.transparent, frames);
        let sound = sound.zip(codec.sound_encoder());
        let sound = sound.map(|(sound, encoder)| sound.arguments(encoder, rate, frames));
        let ffmpeg = Ffmpeg::start(
            |command| {
                command.args(["-xerror", "-y"]).args(input.split(' '));
                command.args(sound.unwrap_or_default()).args(output.split(' '));
                command.arg(url(draft.lend()));
                command.stdin(Stdio::piped()).stdout(Stdio::null());
            },
            "video needs ffmpeg, which is not on the PATH; install it, or render frames such as frames/%05d.png",
        )
        .map_err(|reason| destination.unwritable(reason))?;
        Ok(Self {
            destination: destination.clone(),
            ffmpeg: Mutex::new(ffmpeg),
            draft,
        })
    }

    pub fn add(&self, image: &Image) -> Result<(), Error> {
        let mut ffmpeg = self.ffmpeg.lock();
        let pipe = ffmpeg.process.stdin.as_mut();
        if pipe.is_some_and(|pipe| pipe.write_all(image.bytes()).is_ok()) {
            return Ok(());
        }
        let reason = ffmpeg
            .wait()
            .err()
            .unwrap_or("ffmpeg stopped before the last frame".into());
        Err(self.destination.unwritable(reason))
    }

    /// Waits for ffmpeg, and gives the video its name.
    pub fn finish(self) -> Result<(), Error> {
        let destination = &self.destination;
        self.ffmpeg
            .into_inner()
            .wait()
            .map_err(|reason| destination.unwritable(reason))?;
        self.draft
            .finish()
            .map(drop)
            .map_err(|error| destination.unwritable(error))
    }
}
