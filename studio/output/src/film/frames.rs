//! Numbered pictures. Each ends in a stamp of its film, by which a later run knows that it is finished.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use flamewright_engine::{Depth, Error, Format, Image};
use flamewright_flame::Flame;

use super::{Pattern, Take};
use crate::AtomicFile;
use crate::encode::Encoding;

const LABEL: &str = "flamewright film";
/// A stamp lies within so many bytes of a file's end.
const TAIL: u64 = 96;

pub struct Frames {
    pattern: Pattern,
    encoding: Encoding,
    /// A checksum of the flames, the plan, the format and the seed.
    film: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    Absent,
    Finished,
    /// A frame of other flames or settings, one that was cut short, or some other file.
    Other,
}

impl Frames {
    pub fn new(pattern: Pattern, encoding: Encoding, take: &Take) -> Self {
        let mut sum = crc32fast::Hasher::new();
        let settings = format!("{:?} {}", take.format, take.seed);
        take.film
            .description()
            .chain([settings])
            .for_each(|text| sum.update(text.as_bytes()));
        Self {
            pattern,
            encoding,
            film: sum.finalize(),
        }
    }

    pub fn film(&self) -> u32 {
        self.film
    }

    pub fn state(&self, number: i64) -> State {
        match tail(&self.pattern.path(number)) {
            Ok(tail) if tail.ends_with(&self.ending(number).0) => State::Finished,
            Err(error) if error.kind() == io::ErrorKind::NotFound => State::Absent,
            _ => State::Other,
        }
    }

    /// Makes the folder, and fails at once if this frame could not be written there.
    pub fn prepare(&self, number: i64) -> Result<(), Error> {
        let path = self.pattern.path(number);
        let made =
            std::fs::create_dir_all(self.pattern.folder()).and_then(|()| AtomicFile::new(&path));
        made.map(drop)
            .map_err(|error| Error::unwritable(&path, error))
    }

    /// The last bytes of a frame, and how many of the encoder's they replace. The stamp is a text chunk in a PNG and a
    /// comment in a JPEG. In an EXR, whose parts are found by a table, it simply follows them.
    fn ending(&self, number: i64) -> (Vec<u8>, usize) {
        let text = format!("{:08x} frame {number}", self.film);
        let chunk = |kind: &str, data: &str| {
            let named = [kind, data].concat().into_bytes();
            [
                &(data.len() as u32).to_be_bytes()[..],
                &named,
                &crc32fast::hash(&named).to_be_bytes(),
            ]
            .concat()
        };
        let stamp = format!("{LABEL}\0{text}");
        match self.encoding {
            Encoding::Png8 | Encoding::Png16 => {
                ([chunk("tEXt", &stamp), chunk("IEND", "")].concat(), 12)
            }
            Encoding::Jpeg => (
                [
                    &[0xff, 0xfe, 0, stamp.len() as u8 + 2],
                    stamp.as_bytes(),
                    &[0xff, 0xd9],
                ]
                .concat(),
                2,
            ),
            Encoding::Exr => (stamp.into_bytes(), 0),
        }
    }

    /// The checksum in a file's stamp, if it has one.
    pub fn film_of(path: &Path) -> Option<String> {
        let tail = tail(path).ok()?;
        Some(
            String::from_utf8_lossy(&tail)
                .split_once(LABEL)?
                .1
                .get(1..9)?
                .into(),
        )
    }

    /// The pixels of a PNG. Its format tells whether it has alpha.
    pub fn read(path: &Path) -> Result<Image, Error> {
        let unreadable = |error: &dyn std::fmt::Display| {
            Error::File(format!("cannot read {}: {error}", path.display()))
        };
        let mut decoder = png::Decoder::new(BufReader::new(
            File::open(path).map_err(|error| unreadable(&error))?,
        ));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info().map_err(|error| unreadable(&error))?;
        let (color, bits) = reader.output_color_type();
        if color != png::ColorType::Rgba {
            return Err(unreadable(&"it is grey, and frames are in colour"));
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
            .map_err(|error| unreadable(&error))?;
        Ok(image)
    }

    pub(super) fn put(&self, number: i64, flame: &Flame, image: &Image) -> Result<(), Error> {
        let (path, (ending, replaced)) = (self.pattern.path(number), self.ending(number));
        let write = || {
            let mut bytes = Vec::new();
            self.encoding.write(image, flame, &mut bytes)?;
            bytes.splice(bytes.len() - replaced.., ending);
            AtomicFile::new(&path)?.write(|out| out.write_all(&bytes))
        };
        write().map_err(|error| Error::unwritable(&path, error))
    }
}

fn tail(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for its writer.
    let length = Some(path.metadata()?)
        .filter(|file| file.is_file())
        .ok_or(io::ErrorKind::InvalidInput)?
        .len();
    let (mut file, mut tail) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(length.saturating_sub(TAIL)))?;
    file.read_to_end(&mut tail)?;
    Ok(tail)
}
