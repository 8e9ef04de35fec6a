//! Writes a video by piping raw pixels to the user's ffmpeg.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use flamewright_engine::{Depth, Error, Format, Image};
use parking_lot::Mutex;

use super::codec::{Codec, Rate};
use crate::file::Draft;
use crate::{AtomicFile, Destination};

/// A video that is being written. If it is dropped unfinished, an earlier file of its name stays.
pub struct Video {
    destination: Destination,
    /// This field comes before the draft, so that ffmpeg is stopped before its file is removed.
    ffmpeg: Mutex<Ffmpeg>,
    draft: Draft,
}

struct Ffmpeg {
    process: Child,
    /// The process's standard error.
    log: File,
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
        let ffmpeg = Ffmpeg::start(
            &format!("-loglevel error -xerror -y {input} {output}"),
            draft.lend(),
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

impl Ffmpeg {
    /// `options` are separated by spaces.
    fn start(options: &str, output: &Path) -> Result<Self, String> {
        // Without the protocol, ffmpeg would misread a name with a colon or a leading dash.
        let mut url = OsString::from("file:");
        url.push(output);
        let mut command = Command::new("ffmpeg");
        command.args(options.split(' ')).arg(url);
        // CREATE_NO_WINDOW: where the program has no console, ffmpeg would otherwise open one.
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000);
        log::debug!("running {command:?}");
        let log = tempfile::tempfile().map_err(|error| error.to_string())?;
        let stderr = log.try_clone().map_err(|error| error.to_string())?;
        match command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(stderr).spawn() {
            Ok(process) => Ok(Self { process, log }),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Err(
                "video needs ffmpeg, which is not on the PATH; install it, or render frames such as frames/%05d.png".into(),
            ),
            Err(error) => Err(format!("ffmpeg does not start: {error}")),
        }
    }

    /// Closes the pipe and waits for the process. A failure quotes its first lines, which name the cause.
    fn wait(&mut self) -> Result<(), String> {
        let status = self.process.wait().map_err(|error| error.to_string())?;
        if status.success() {
            return Ok(());
        }
        let mut said = Vec::new();
        let _ = self
            .log
            .rewind()
            .and_then(|()| (&self.log).take(2000).read_to_end(&mut said));
        let lines: String = String::from_utf8_lossy(&said)
            .lines()
            .take(4)
            .map(|line| format!("\n  {line}"))
            .collect();
        Err(format!("ffmpeg failed ({status}){lines}"))
    }
}

impl Drop for Ffmpeg {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
