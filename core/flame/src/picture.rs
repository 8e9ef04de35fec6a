//! The flame that a picture carries.

use std::fs::File;
use std::io::{BufRead, BufReader, Cursor, Seek};
use std::path::Path;

use crate::document::decode;
use crate::{Error, limits};

/// The keyword of the PNG text chunk that holds the flame. flam3 uses the same.
pub const GENOME_KEYWORD: &str = "flam3_genome";
/// Ours, Fractorium's and Apophysis's.
const KEYWORDS: [&str; 3] = [GENOME_KEYWORD, "ember_genome", "Parameters"];

/// The text in which to look for flames, if the bytes are a picture's.
pub fn genome(bytes: &[u8]) -> Option<Result<String, Error>> {
    if bytes.starts_with(b"\x89PNG") {
        let text =
            png_text(bytes).map_err(|error| Error::new(format!("the PNG is broken: {error}")));
        return Some(
            text.and_then(|text| text.ok_or_else(|| Error::new("this PNG carries no flame"))),
        );
    }
    // A JPEG's comments are plain text among its bytes.
    bytes
        .starts_with(b"\xff\xd8\xff")
        .then(|| Ok(decode(bytes)))
}

/// A print may be over the limit for a file, but has its flame ahead of its pixels.
pub fn genome_of_print(path: &Path) -> Option<String> {
    path.metadata()
        .ok()
        .filter(|file| file.len() > limits::FILE_BYTES)?;
    text_in(
        png_start(BufReader::new(File::open(path).ok()?))
            .ok()?
            .info(),
    )
    .ok()?
}

fn png_start<R: BufRead + Seek>(file: R) -> Result<png::Reader<R>, png::DecodingError> {
    png::Decoder::new_with_limits(
        file,
        png::Limits {
            bytes: limits::FILE_BYTES as usize,
        },
    )
    .read_info()
}

fn png_text(bytes: &[u8]) -> Result<Option<String>, png::DecodingError> {
    let mut reader = png_start(Cursor::new(bytes))?;
    reader.finish()?;
    text_in(reader.info())
}

fn text_in(info: &png::Info) -> Result<Option<String>, png::DecodingError> {
    let most = limits::FILE_BYTES as usize;
    // flam3 and Fractorium put their XML's bytes, which are UTF-8, into chunks that are meant for Latin-1.
    let recoded = |text: &str| decode(&encoding_rs::mem::encode_latin1_lossy(text));
    for keyword in KEYWORDS {
        if let Some(mut chunk) = info
            .utf8_text
            .iter()
            .find(|chunk| chunk.keyword == keyword)
            .cloned()
        {
            chunk.decompress_text_with_limit(most)?;
            return chunk.get_text().map(Some);
        }
        if let Some(mut chunk) = info
            .compressed_latin1_text
            .iter()
            .find(|chunk| chunk.keyword == keyword)
            .cloned()
        {
            chunk.decompress_text_with_limit(most)?;
            return Ok(Some(recoded(&chunk.get_text()?)));
        }
        if let Some(chunk) = info
            .uncompressed_latin1_text
            .iter()
            .find(|chunk| chunk.keyword == keyword)
        {
            return Ok(Some(recoded(&chunk.text)));
        }
    }
    // Forks of these programs have keywords of their own.
    let other = info
        .uncompressed_latin1_text
        .iter()
        .find(|chunk| chunk.text.contains("<flame "));
    Ok(other.map(|chunk| recoded(&chunk.text)))
}
