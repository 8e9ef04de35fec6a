//! Reads files within the limit of size, and decodes their bytes as text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use quick_xml::events::Event;

use crate::{Error, limits};

/// An XML declaration is looked for within so many bytes of the start.
const DECLARATION_BYTES: usize = 1024;

/// The text of a file.
pub struct Decoded {
    pub text: String,
    /// The encoding, if it is a legacy one such as Windows-1252 and not a form of Unicode.
    pub legacy_encoding: Option<&'static Encoding>,
    /// Some bytes were not valid in the encoding, and have become U+FFFD.
    pub damaged: bool,
}

/// Decodes by the byte-order mark, or else by the XML declaration, or else as UTF-8.
pub fn decode(bytes: &[u8]) -> Decoded {
    let (text, encoding, damaged) = declared_encoding(bytes).unwrap_or(UTF_8).decode(bytes);
    Decoded {
        text: text.into_owned(),
        legacy_encoding: Some(encoding).filter(|encoding| encoding.output_encoding() != UTF_8),
        damaged,
    }
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start =
        String::from_utf8_lossy(&bytes[..bytes.len().min(DECLARATION_BYTES)]).to_ascii_lowercase();
    let mut reader = quick_xml::Reader::from_str(&start[start.find("<?xml")?..]);
    let Ok(Event::Decl(declaration)) = reader.read_event() else {
        return None;
    };
    // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
    Encoding::for_label(declaration.encoding()?.ok()?.as_bytes()).map(Encoding::output_encoding)
}

pub fn read_text(path: &Path) -> Result<String, Error> {
    Ok(decode(&read_file(File::open(path).map_err(unreadable)?)?).text)
}

/// Reads a whole file, but refuses one that is too large before reading any of it.
pub fn read_file(file: File) -> Result<Vec<u8>, Error> {
    check_size(file.metadata().map_err(unreadable)?.len())?;
    read_stream(file)
}

/// Reads a stream to its end, or until it passes the limit.
pub fn read_stream(stream: impl Read) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    stream
        .take(limits::FILE_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

fn check_size(bytes: u64) -> Result<(), Error> {
    if bytes > limits::FILE_BYTES {
        return Err(Error::new(format!(
            "the file is larger than the limit of {} MiB",
            limits::FILE_BYTES >> 20
        )));
    }
    Ok(())
}

pub fn unreadable(error: io::Error) -> Error {
    Error::new(error.to_string())
}

/// The number of line ends in a text.
pub fn count_lines(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}
