//! The kinds of video: what each can hold, and ffmpeg's options for it.

use std::fmt;
use std::str::FromStr;

use flamewright_engine::{Depth, Format};
use flamewright_flame::FilmSetup;

use crate::Destination;

/// The pixels are sRGB. They become limited-range BT.709 YUV, and the tags say both.
const TO_YUV: &str =
    "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int+bicubic";
const TAG_FRAMES: &str =
    "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1";
const TAG_STREAM: &str =
    "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";
/// To make one palette, ffmpeg holds all of a GIF's frames in memory. Past this many pixels, each frame gets its own.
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
    /// Goes by the extension.
    pub fn of(destination: &Destination) -> Option<Self> {
        match destination.extension()?.as_str() {
            "mp4" => Some(Self::H264),
            "mkv" => Some(Self::H264Matroska),
            "mov" => Some(Self::ProRes),
            "webm" => Some(Self::Vp9),
            "gif" => Some(Self::Gif),
            _ => None,
        }
    }

    pub fn takes_sixteen_bits(self) -> bool {
        self == Self::ProRes
    }

    /// ffmpeg's encoder for the sound, with its options. A GIF has no sound.
    pub fn sound_encoder(self) -> Option<&'static str> {
        match self {
            Self::H264 | Self::H264Matroska => Some("aac -b:a 256k"),
            Self::ProRes => Some("pcm_s24le"),
            Self::Vp9 => Some("libopus -b:a 192k -ac 2"),
            Self::Gif => None,
        }
    }

    /// The pixel format to develop for this codec.
    pub fn format(self, transparent: bool) -> Result<Format, &'static str> {
        if transparent && !matches!(self, Self::ProRes | Self::Vp9) {
            return Err("of the videos, only a .mov or a .webm can be transparent");
        }
        Ok(Format {
            depth: if self.takes_sixteen_bits() {
                Depth::Sixteen
            } else {
                Depth::Eight
            },
            transparent,
        })
    }

    /// Fails if ffmpeg would refuse this size or frame rate, which it would say only after the first frames.
    pub fn check_limits(self, size: [u32; 2], rate: Rate) -> Result<(), &'static str> {
        let [width, height] = self.size(size).map(u64::from);
        match (self, width.max(height)) {
            (Self::H264 | Self::H264Matroska, 16_385..) => {
                Err("H.264 has at most 16384 pixels a side; a .mov or frames can be larger")
            }
            (Self::Vp9, 16_385..) => {
                Err("VP9 has at most 16384 pixels a side; a .mov or frames can be larger")
            }
            (_, 65_536..) => Err("a video has at most 65535 pixels a side"),
            // This is the test of ffmpeg's `av_image_check_size`.
            _ if (width + 128) * (height + 128) >= 1 << 28 => {
                Err("ffmpeg takes at most about 260 million pixels a frame")
            }
            (Self::Gif, _) if rate.0 > 100.0 => Err("a GIF has at most 100 frames a second"),
            _ => Ok(()),
        }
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

    /// The video's size for frames of this size.
    fn size(self, size: [u32; 2]) -> [u32; 2] {
        size.map(|side| {
            if matches!(self, Self::H264 | Self::H264Matroska) {
                side.next_multiple_of(2)
            } else {
                side
            }
        })
    }

    /// ffmpeg's output options, separated by spaces.
    pub(super) fn options(self, size: [u32; 2], transparent: bool, frames: usize) -> String {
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

/// A video's frames per second.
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
        rate.filter(|rate| FilmSetup::RATES.contains(rate))
            .map(Self)
            .ok_or("the frame rate must be from 0.01 to 1000, as in 25 or 30000/1001")
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The limits were found by running ffmpeg 5.1 on each side of them.
    #[test]
    fn each_encoder_is_held_to_its_limits() {
        let accepts = |codec: Codec, size, rate| codec.check_limits(size, Rate(rate)).is_ok();
        for codec in [Codec::H264, Codec::H264Matroska, Codec::Vp9] {
            assert!(accepts(codec, [16_384, 2], 1000.0) && !accepts(codec, [2, 16_385], 30.0));
        }
        for codec in [Codec::ProRes, Codec::Gif] {
            assert!(accepts(codec, [65_535, 2], 100.0) && !accepts(codec, [65_536, 2], 30.0));
            assert!(!accepts(codec, [16_300, 16_300], 30.0));
        }
        assert!(!accepts(Codec::Gif, [2, 2], 101.0));
    }
}
