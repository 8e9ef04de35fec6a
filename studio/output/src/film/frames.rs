//! A film's numbered pictures. Each ends in a stamp, by which a later run knows that it is finished.

use std::cell::LazyCell;
use std::ops::RangeInclusive;
use std::path::Path;

use flamewright_engine::{Error, Image};
use flamewright_flame::Flame;

use super::pattern::Pattern;
use super::settings::FilmSettings;
use crate::AtomicFile;
use crate::content::{Content, Kind};
use crate::encode::{Embed, Encoding};
use crate::overwrite::{Conflict, Overwrite};
use crate::stamp::Stamp;

pub struct FrameFiles {
    pattern: Pattern,
    encoding: Encoding,
    embed: Embed,
    checksum: u32,
    film_frames: RangeInclusive<i64>,
}

/// What remains to be done of some frames.
#[derive(Debug, Default)]
pub struct Survey {
    pub to_render: Vec<i64>,
    /// They name the existing files that are kept though they have no stamp, and those that will be replaced.
    pub warnings: Vec<String>,
}

/// What is at a frame's path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Found {
    Nothing,
    Finished,
    /// A truncated picture, or a copy of another frame of this film. Replacing it loses nothing.
    Broken,
    OtherFilm,
    /// A whole picture without a stamp: a retouched frame, or another program's.
    Unstamped,
    OtherFile,
}

impl FrameFiles {
    pub fn new(pattern: Pattern, encoding: Encoding, settings: &FilmSettings) -> Self {
        Self {
            pattern,
            encoding,
            embed: settings.embed,
            checksum: settings.checksum(),
            film_frames: settings.film.frames(),
        }
    }

    /// The checksum of the film in each frame's stamp.
    pub fn checksum(&self) -> u32 {
        self.checksum
    }

    /// Finds which of these frames must be rendered, and applies the overwrite rule to their files.
    ///
    /// A picture without a stamp among finished frames of this film has been retouched, and counts as finished.
    pub fn survey(&self, numbers: &[i64], overwrite: &Overwrite) -> Result<Survey, Conflict> {
        let has_finished_frames = LazyCell::new(|| {
            let existing = self.pattern.existing().unwrap_or_default();
            existing
                .into_iter()
                .any(|number| self.find(number) == Found::Finished)
        });
        let (mut to_render, mut retouched, mut replaced) = (Vec::new(), Vec::new(), Vec::new());
        for &number in numbers {
            let (path, found) = (self.pattern.path(number), self.find(number));
            match found {
                Found::Finished => continue,
                Found::Unstamped if !overwrite.force && *has_finished_frames => {
                    retouched.push(number);
                    continue;
                }
                Found::Nothing => (),
                Found::Broken => overwrite.check_not_input(&path)?,
                Found::OtherFilm => {
                    overwrite.refuse(&path, "is a frame of other flames or options")?
                }
                Found::Unstamped => {
                    overwrite.refuse(&path, "is a retouched frame or another picture")?
                }
                Found::OtherFile => overwrite.refuse(&path, "exists and is not a frame")?,
            }
            to_render.push(number);
            replaced.extend((found != Found::Nothing).then_some(number));
        }
        let warnings = [
            self.warning(&retouched, "retouched, and will be kept"),
            self.warning(
                &replaced,
                "not of these flames and options, and will be replaced",
            ),
        ];
        Ok(Survey {
            to_render,
            warnings: warnings.into_iter().flatten().collect(),
        })
    }

    fn warning(&self, numbers: &[i64], predicate: &str) -> Option<String> {
        let (&first, rest) = numbers.split_first()?;
        let first = self.pattern.path(first);
        Some(match rest.len() {
            0 => format!("{} is {predicate}", first.display()),
            more => format!("{} and {more} more are {predicate}", first.display()),
        })
    }

    fn find(&self, number: i64) -> Found {
        let path = self.pattern.path(number);
        match Content::read(&path) {
            Ok(None) => Found::Nothing,
            Ok(Some(content)) => self.classify(number, &path, &content),
            Err(_) => Found::OtherFile,
        }
    }

    fn classify(&self, number: i64, path: &Path, content: &Content) -> Found {
        match Stamp::of(content) {
            Some(stamp) if stamp.film != self.checksum => Found::OtherFilm,
            Some(stamp) if stamp.frame == number => Found::Finished,
            Some(_) => Found::Broken,
            None if content.is_truncated_picture(path) => Found::Broken,
            None if content.kind() == Some(Kind::Picture) => Found::Unstamped,
            None => Found::OtherFile,
        }
    }

    /// Makes the folder, and fails at once if this frame could not be written there.
    pub(super) fn prepare(&self, number: i64) -> Result<(), Error> {
        let path = self.pattern.path(number);
        let made =
            std::fs::create_dir_all(self.pattern.folder()).and_then(|()| AtomicFile::new(&path));
        made.map(drop)
            .map_err(|error| Error::unwritable(&path, error))
    }

    /// `buffer` holds the encoded file on its way, and is reused from frame to frame.
    pub(super) fn write(
        &self,
        number: i64,
        flame: &Flame,
        image: &Image,
        buffer: &mut Vec<u8>,
    ) -> Result<(), Error> {
        let path = self.pattern.path(number);
        let stamp = Stamp {
            film: self.checksum,
            frame: number,
            film_frames: Some(self.film_frames.clone()),
        };
        buffer.clear();
        self.encoding
            .write_stamped(image, self.embed.of(flame), &stamp, buffer)
            .and_then(|()| AtomicFile::replace(&path, buffer))
            .map_err(|error| Error::unwritable(&path, error))
    }
}
