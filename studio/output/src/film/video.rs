//! Video, by way of the user's ffmpeg, which reads raw pixels from a pipe.

use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};

use flamewright_engine::{Depth, Error, Format, Image};

use crate::{AtomicFile, Draft, streams};

/// The pixels are sRGB. They become limited-range BT.709 YUV, and the tags say both.
const TO_YUV: &str =
    "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int+bicubic";
const TAG_FRAMES: &str =
    "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1";
const TAG_STREAM: &str =
    "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";
/// For one palette ffmpeg holds all of a GIF's frames. With more pixels than this, each frame gets its own.
const ONE_PALETTE_PIXELS: u64 = 1 << 28;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Codec {
    H264,
    H264Matroska,
    ProRes,
    Vp9,
    Gif,
}

impl Codec {
    /// By the extension.
    pub fn of(path: &Path) -> Option<Self> {
        match streams::extension(path)?.as_str() {
            "mp4" => Some(Self::H264),
            "mkv" => Some(Self::H264Matroska),
            "mov" => Some(Self::ProRes),
            "webm" => Some(Self::Vp9),
            "gif" => Some(Self::Gif),
            _ => None,
        }
    }

    pub fn is_deep(self) -> bool {
        self == Self::ProRes
    }

    pub fn format(self, transparent: bool) -> Result<Format, &'static str> {
        if transparent && !matches!(self, Self::ProRes | Self::Vp9) {
            return Err("of the videos, only a .mov or a .webm can be transparent");
        }
        Ok(Format {
            depth: if self.is_deep() {
                Depth::Sixteen
            } else {
                Depth::Eight
            },
            transparent,
        })
    }

    /// How the video will differ from what was asked for.
    pub fn warning(self, size: [u32; 2], rate: Rate) -> Option<String> {
        match (self, self.size(size)) {
            (_, [width, height]) if [width, height] != size => Some(format!(
                "H.264 needs even sides, so the edge is repeated to make {width}×{height}"
            )),
            (Self::Gif, _) if rate.0 > 50.0 => {
                Some("most programs play a GIF of over 50 frames a second slowly".into())
            }
            _ => None,
        }
    }

    fn size(self, size: [u32; 2]) -> [u32; 2] {
        size.map(|side| {
            if matches!(self, Self::H264 | Self::H264Matroska) {
                side.next_multiple_of(2)
            } else {
                side
            }
        })
    }

    /// ffmpeg's options for the output, parted by spaces.
    fn options(self, size: [u32; 2], transparent: bool, frames: usize) -> String {
        let yuv = |before: &str, sampling: &str| {
            let alpha = if transparent { "a" } else { "" };
            format!("-vf {before}{TO_YUV},format=yuv{alpha}{sampling},{TAG_FRAMES} {TAG_STREAM}")
        };
        match self {
            Self::H264 | Self::H264Matroska => {
                let [width, height] = self.size(size);
                let (right, bottom) = (width - size[0], height - size[1]);
                let pad = format!(
                    "pad={width}:{height},fillborders=right={right}:bottom={bottom}:mode=smear,"
                );
                let container = if self == Self::H264 {
                    "-movflags +faststart -f mp4"
                } else {
                    "-f matroska"
                };
                format!(
                    "{} -c:v libx264 -crf 16 {container}",
                    yuv(if right + bottom > 0 { &pad } else { "" }, "420p")
                )
            }
            Self::ProRes => format!(
                "{} -c:v prores_ks -profile:v 4444 -f mov",
                yuv("", "444p10le")
            ),
            Self::Vp9 => format!(
                "{} -c:v libvpx-vp9 -crf 20 -b:v 0 -row-mt 1 -cpu-used 2 -f webm",
                yuv("", "420p")
            ),
            Self::Gif => {
                let short =
                    u64::from(size[0]) * u64::from(size[1]) * frames as u64 <= ONE_PALETTE_PIXELS;
                let (stats, new) = if short { ("full", 0) } else { ("single", 1) };
                format!(
                    "-vf split[a][b];[a]palettegen=stats_mode={stats}[p];[b][p]paletteuse=new={new} -f gif"
                )
            }
        }
    }
}

/// Frames a second.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rate(pub f64);

impl Rate {
    pub const DEFAULT: Self = Self(30.0);
}

impl FromStr for Rate {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim().parse::<f64>().ok();
        let (frames, seconds) = text.split_once('/').unwrap_or((text, "1"));
        let rate = number(frames)
            .zip(number(seconds))
            .map(|(frames, seconds)| frames / seconds);
        rate.filter(|rate| (0.01..=1000.0).contains(rate))
            .map(Self)
            .ok_or("it must be from 0.01 to 1000, as in 25 or 30000/1001")
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A video in the making. Unless it is finished, it goes and an earlier file of its name stays.
pub struct Video {
    path: PathBuf,
    /// This is dropped before the draft that it writes.
    ffmpeg: Mutex<Ffmpeg>,
    draft: Draft,
}

struct Ffmpeg {
    process: Child,
    /// What it has said.
    log: File,
}

impl Video {
    /// Starts ffmpeg for so many frames.
    pub fn start(
        path: &Path,
        codec: Codec,
        size: [u32; 2],
        format: Format,
        rate: Rate,
        frames: usize,
    ) -> Result<Self, Error> {
        let failed = |error: io::Error| Error::unwritable(path, error);
        let draft = AtomicFile::new(path)
            .and_then(|file| file.begin())
            .map_err(failed)?;
        let mut output = OsString::from("file:");
        output.push(draft.lend());

        let (pixels, [width, height]) = (
            if format.depth == Depth::Eight {
                "rgba"
            } else {
                "rgba64be"
            },
            size,
        );
        let input = format!(
            "-f rawvideo -pixel_format {pixels} -video_size {width}x{height} -framerate {rate} -i pipe:0"
        );
        let options = format!(
            "-loglevel error -xerror -y {input} {}",
            codec.options(size, format.transparent, frames)
        );
        let log = tempfile::tempfile().map_err(failed)?;
        let mut command = Command::new("ffmpeg");
        command.args(options.split(' ')).arg(output);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(log.try_clone().map_err(failed)?);
        let process = command.spawn().map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Error::unwritable(
                path,
                "video needs ffmpeg, which is not on the PATH; install it, or render frames such as frames/%05d.png",
            ),
            _ => Error::unwritable(path, format!("ffmpeg does not start: {error}")),
        })?;
        Ok(Self {
            path: path.into(),
            draft,
            ffmpeg: Mutex::new(Ffmpeg { process, log }),
        })
    }

    pub fn add(&self, image: &Image) -> Result<(), Error> {
        let mut ffmpeg = self.ffmpeg.lock().unwrap_or_else(PoisonError::into_inner);
        match ffmpeg
            .process
            .stdin
            .as_mut()
            .map(|pipe| pipe.write_all(image.bytes()))
        {
            Some(Ok(())) => Ok(()),
            _ => Err(Error::unwritable(
                &self.path,
                ffmpeg
                    .end()
                    .err()
                    .unwrap_or("ffmpeg stopped before the last frame".into()),
            )),
        }
    }

    /// Waits for ffmpeg, and gives the video its name.
    pub fn finish(self) -> Result<(), Error> {
        let mut ffmpeg = self
            .ffmpeg
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner);
        ffmpeg
            .end()
            .map_err(|reason| Error::unwritable(&self.path, reason))?;
        self.draft
            .finish()
            .map(drop)
            .map_err(|error| Error::unwritable(&self.path, error))
    }
}

impl Ffmpeg {
    /// Closes its pipe and waits. A failure comes with its first words, which name the cause.
    fn end(&mut self) -> Result<(), String> {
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
