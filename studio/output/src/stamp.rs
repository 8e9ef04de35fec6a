//! The stamp at the end of each frame of a film. docs/formats.md describes it.

use std::ops::RangeInclusive;

use crate::content::{Content, JPEG_END, PNG_END, PictureFormat};

/// The keyword of the PNG text chunk. In the other formats it stands before the text, followed by a zero byte.
pub const KEYWORD: &str = "flamewright film";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stamp {
    /// The checksum of the film's flames and settings.
    pub film: u32,
    pub frame: i64,
    /// The first and the last frame of the whole film. Version 1 of the stamp does not have them.
    pub film_frames: Option<RangeInclusive<i64>>,
}

impl Stamp {
    pub fn text(&self) -> String {
        let of = self.film_frames.as_ref().map_or(String::new(), |frames| {
            format!(" of {}..{}", frames.start(), frames.end())
        });
        format!("{:08x} frame {}{of}", self.film, self.frame)
    }

    /// The stamp that a picture ends in. One that has been retouched or truncated has none.
    pub fn of(content: &Content) -> Option<Self> {
        let tail = &content.tail[..];
        let before_end = match content.picture_format()? {
            // The text chunk's checksum and the last chunk's length take four bytes each.
            PictureFormat::Png => tail.strip_suffix(PNG_END)?.split_last_chunk::<8>()?.0,
            PictureFormat::Jpeg => tail.strip_suffix(JPEG_END)?,
            PictureFormat::Exr => tail,
        };
        let before_end = String::from_utf8_lossy(before_end);
        Self::parse(before_end.rsplit_once(KEYWORD)?.1.strip_prefix('\0')?)
    }

    fn parse(text: &str) -> Option<Self> {
        let (film, rest) = text.split_once(" frame ")?;
        let (frame, film_frames) = match rest.split_once(" of ") {
            Some((frame, range)) => {
                let (first, last) = range.split_once("..")?;
                (frame, Some(first.parse().ok()?..=last.parse().ok()?))
            }
            None => (rest, None),
        };
        Some(Self {
            film: u32::from_str_radix(film, 16).ok()?,
            frame: frame.parse().ok()?,
            film_frames,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_versions_are_read_and_written() {
        for (text, film_frames) in [
            ("00c0ffee frame -3", None),
            ("00c0ffee frame -3 of -5..119", Some(-5..=119)),
        ] {
            let stamp = Stamp {
                film: 0xc0ffee,
                frame: -3,
                film_frames,
            };
            assert_eq!(stamp.text(), text);
            assert_eq!(Stamp::parse(text), Some(stamp));
        }
    }
}
