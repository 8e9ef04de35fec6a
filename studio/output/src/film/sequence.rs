//! Existing frames as the input of a video.

use std::fmt::Display;
use std::fs::File;
use std::io::BufReader;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use flamewright_engine::{Depth, Error, Format, Image};

use super::pattern::Pattern;
use crate::content::Content;
use crate::stamp::Stamp;

/// Frames of one film, of which none is missing.
pub struct Sequence {
    pub frames: RangeInclusive<i64>,
    pub paths: Vec<PathBuf>,
}

impl Sequence {
    /// Finds the frames from `first` to `last`. An end that is not given is the film's own, which the stamps tell, or
    /// else that of the files.
    pub fn find(pattern: &Pattern, first: Option<i64>, last: Option<i64>) -> Result<Self, Error> {
        let mut existing = pattern
            .existing()
            .map_err(|error| unreadable(pattern.folder(), error))?;
        let wanted = first.unwrap_or(i64::MIN)..=last.unwrap_or(i64::MAX);
        existing.retain(|number| wanted.contains(number));
        let Some((&lowest, &highest)) = existing.first().zip(existing.last()) else {
            let example = pattern.path(first.or(last).unwrap_or(0));
            return Err(Error::File(format!(
                "there is no such frame as {}",
                example.display()
            )));
        };
        let film = film_frames(pattern, &existing)?.unwrap_or(lowest..=highest);
        let (first, last) = (
            first.unwrap_or(lowest.min(*film.start())),
            last.unwrap_or(highest.max(*film.end())),
        );
        if let Some(missing) = (first..=last).find(|number| existing.binary_search(number).is_err())
        {
            return Err(Error::File(format!(
                "{} is missing from the frames {first}..{last}; animate it, or pick --frames",
                pattern.path(missing).display()
            )));
        }
        Ok(Self {
            frames: first..=last,
            paths: (first..=last).map(|number| pattern.path(number)).collect(),
        })
    }
}

/// The frames of the whole film, if a stamp tells them. Fails if the stamps are of different films.
fn film_frames(pattern: &Pattern, numbers: &[i64]) -> Result<Option<RangeInclusive<i64>>, Error> {
    // A frame without a stamp has been retouched, or comes from another program.
    let stamp_of = |&number: &i64| {
        Some((
            number,
            Stamp::of(&Content::read(&pattern.path(number)).ok()??)?,
        ))
    };
    let stamps: Vec<_> = numbers.iter().filter_map(stamp_of).collect();
    if let Some([(one, _), (other, _)]) = stamps
        .array_windows()
        .find(|[(_, a), (_, b)]| a.film != b.film)
    {
        return Err(Error::File(format!(
            "{} and {} are of different flames or options; animate them again, or pick --frames",
            pattern.path(*one).display(),
            pattern.path(*other).display()
        )));
    }
    // Frames that have been renumbered are the user's own cut, whose ends no stamp knows.
    let renumbered = stamps.iter().any(|(number, stamp)| stamp.frame != *number);
    Ok(stamps
        .into_iter()
        .find_map(|(_, stamp)| stamp.film_frames)
        .filter(|_| !renumbered))
}

/// The pixels of a PNG. The image's format tells whether the file has alpha.
pub fn read_frame(path: &Path) -> Result<Image, Error> {
    let file = File::open(path).map_err(|error| unreadable(path, error))?;
    let mut decoder = png::Decoder::new(BufReader::new(file));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder
        .read_info()
        .map_err(|error| unreadable(path, error))?;
    let (color, bits) = reader.output_color_type();
    if color != png::ColorType::Rgba {
        return Err(unreadable(path, "it is grey, and frames are in colour"));
    }
    let info = reader.info();
    let depth = if bits == png::BitDepth::Sixteen {
        Depth::Sixteen
    } else {
        Depth::Eight
    };
    let mut image = Image::new(Format {
        depth,
        transparent: info.color_type == color || info.trns.is_some(),
    });
    image.resize([info.width, info.height])?;
    reader
        .next_frame(image.bytes_mut())
        .map_err(|error| unreadable(path, error))?;
    Ok(image)
}

fn unreadable(path: &Path, reason: impl Display) -> Error {
    Error::File(format!("cannot read {}: {reason}", path.display()))
}
