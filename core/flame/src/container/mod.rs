//! Takes the text of flames out of the kinds of file that hold it: plain text, pictures and zips.

mod picture;
mod zip;

use std::fs::File;
use std::io::{Cursor, Read, Seek};
use std::path::Path;

use crate::Error;
use crate::text::{Decoded, decode, read_file, unreadable};

const PNG: &[u8] = b"\x89PNG";
const JPEG: &[u8] = b"\xff\xd8\xff";
/// A zip starts with its first member, or with the end of its directory if it is empty.
const ZIP: [&[u8]; 2] = [b"PK\x03\x04", b"PK\x05\x06"];

pub use picture::GENOME_KEYWORD;

/// The text that a file holds. The file's first bytes tell its kind, and its name does not matter.
pub enum Contents {
    Text(Decoded),
    /// The text that a picture carries.
    Picture(String),
    /// The name and the text of each member of a zip that may hold flames.
    Zip(Vec<(String, String)>),
}

impl Contents {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let mut file = File::open(path).map_err(unreadable)?;
        // A print may be over the limit for a file, so a PNG is not read whole. A pipe cannot go back to its start.
        if file.metadata().map_err(unreadable)?.is_file() {
            let mut start = Vec::new();
            (&file)
                .take(PNG.len() as u64)
                .read_to_end(&mut start)
                .map_err(unreadable)?;
            file.rewind().map_err(unreadable)?;
            if start == PNG {
                return picture::of_png(std::io::BufReader::new(file)).map(Self::Picture);
            }
        }
        Self::from_bytes(&read_file(file)?)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        if bytes.starts_with(PNG) {
            picture::of_png(Cursor::new(bytes)).map(Self::Picture)
        } else if bytes.starts_with(JPEG) {
            picture::of_jpeg(bytes).map(Self::Picture)
        } else if ZIP.iter().any(|start| bytes.starts_with(start)) {
            zip::members(bytes).map(Self::Zip)
        } else {
            Ok(Self::Text(decode(bytes)))
        }
    }
}
