//! What an existing file holds, judged by its first and last bytes and never by its name.

use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;

const HEAD_BYTES: u64 = 1024;
/// A frame's stamp lies within this many bytes of the end.
const TAIL_BYTES: u64 = 96;

pub const CHECKPOINT_MAGIC: &[u8; 8] = b"\x89FWHIST\n";
/// The type and the checksum of a PNG's last chunk.
pub const PNG_END: &[u8] = b"IEND\xae\x42\x60\x82";
pub const JPEG_END: &[u8] = b"\xff\xd9";

/// The kinds of file that flamewright writes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Kind {
    #[strum(to_string = "a picture")]
    Picture,
    #[strum(to_string = "a video")]
    Video,
    #[strum(to_string = "a file of flames")]
    Flames,
    #[strum(to_string = "a file of palettes")]
    Palettes,
    #[strum(to_string = "a checkpoint")]
    Checkpoint,
    /// A benchmark's JSON or CSV.
    #[strum(to_string = "a file of benchmark results")]
    Results,
    #[strum(to_string = "a plot")]
    Plot,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PictureFormat {
    Png,
    Jpeg,
    Exr,
}

/// The first and the last bytes of a file.
pub struct Content {
    head: Vec<u8>,
    pub tail: Vec<u8>,
}

fn contains(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

impl Content {
    /// `None` if there is nothing to lose at the path: no regular file, or an empty one.
    pub fn read(path: &Path) -> io::Result<Option<Self>> {
        // The metadata comes first, because opening a named pipe would wait for its writer.
        let length = match path.metadata() {
            Ok(file) if file.is_file() && file.len() > 0 => file.len(),
            _ => return Ok(None),
        };
        let mut file = match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            opened => opened?,
        };
        let (mut head, mut tail) = (Vec::new(), Vec::new());
        (&mut file).take(HEAD_BYTES).read_to_end(&mut head)?;
        file.seek(SeekFrom::Start(length.saturating_sub(TAIL_BYTES)))?;
        file.take(TAIL_BYTES).read_to_end(&mut tail)?;
        Ok(Some(Self { head, tail }))
    }

    pub fn picture_format(&self) -> Option<PictureFormat> {
        match self.head[..] {
            [0x89, b'P', b'N', b'G', ..] => Some(PictureFormat::Png),
            [0xff, 0xd8, 0xff, ..] => Some(PictureFormat::Jpeg),
            [0x76, 0x2f, 0x31, 0x01, ..] => Some(PictureFormat::Exr),
            _ => None,
        }
    }

    /// `None` for a file that flamewright would not write.
    pub fn kind(&self) -> Option<Kind> {
        let head = &self.head[..];
        match head {
            _ if self.picture_format().is_some() => Some(Kind::Picture),
            // MP4 and QuickTime, Matroska and WebM, and GIF.
            [_, _, _, _, b'f', b't', b'y', b'p', ..]
            | [0x1a, 0x45, 0xdf, 0xa3, ..]
            | [b'G', b'I', b'F', b'8', ..] => Some(Kind::Video),
            _ if head.starts_with(CHECKPOINT_MAGIC) => Some(Kind::Checkpoint),
            _ if head.starts_with(b"<svg") => Some(Kind::Plot),
            _ if contains(head, b"<flame") || contains(head, b"<jwf-flame") => Some(Kind::Flames),
            [b'{', ..] if contains(head, b"\"runs\":") => Some(Kind::Results),
            _ if head.starts_with(b"version,experiment,") => Some(Kind::Results),
            _ => None,
        }
    }

    /// Cameras and photo editors put Exif data at the start of a JPEG, and flamewright never does.
    pub fn is_photograph(&self) -> bool {
        self.picture_format() == Some(PictureFormat::Jpeg) && contains(&self.head, b"Exif\0\0")
    }

    /// Whether it is a picture whose end is missing, as after a failed copy.
    pub fn is_truncated_picture(&self, path: &Path) -> bool {
        match self.picture_format() {
            Some(PictureFormat::Png) => !contains(&self.tail, PNG_END),
            Some(PictureFormat::Jpeg) => !contains(&self.tail, JPEG_END) && !self.is_photograph(),
            // An EXR has no end marker, so its blocks are read, though not decompressed.
            Some(PictureFormat::Exr) => {
                matches!(read_exr_blocks(path), Err(exr::error::Error::Invalid(_)))
            }
            None => false,
        }
    }
}

fn read_exr_blocks(path: &Path) -> exr::error::UnitResult {
    let reader = exr::block::read(BufReader::new(File::open(path)?), false)?;
    reader
        .all_chunks(false)?
        .try_for_each(|block| block.map(drop))
}
