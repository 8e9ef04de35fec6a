//! Finds the flame that a PNG or a JPEG carries.

use std::io::{BufRead, Seek};

use crate::text::decode;
use crate::{Error, limits};

/// The keyword of the PNG text chunk that holds the flame. flam3 uses the same.
pub const GENOME_KEYWORD: &str = "flam3_genome";
/// The keywords of flamewright and flam3, of Fractorium, and of Apophysis.
const KEYWORDS: [&str; 3] = [GENOME_KEYWORD, "ember_genome", "Parameters"];
/// The most bytes that the text chunks of a PNG may unpack to.
const TEXT_BYTES: usize = limits::FILE_BYTES as usize;

/// The JPEG markers of a comment and of the start of the pixels.
const COMMENT: u8 = 0xfe;
const START_OF_SCAN: u8 = 0xda;

pub fn of_png(file: impl BufRead + Seek) -> Result<String, Error> {
    png_text(file)
        .map_err(|error| Error::new(format!("the PNG is broken: {error}")))?
        .ok_or_else(|| Error::new("this PNG carries no flame"))
}

/// Text chunks may stand before or after the pixels. The pixels are only read past if no flame comes before them.
fn png_text(file: impl BufRead + Seek) -> Result<Option<String>, png::DecodingError> {
    let mut reader =
        png::Decoder::new_with_limits(file, png::Limits { bytes: TEXT_BYTES }).read_info()?;
    if let Some(text) = text_in(reader.info())? {
        return Ok(Some(text));
    }
    reader.finish()?;
    text_in(reader.info())
}

fn text_in(info: &png::Info) -> Result<Option<String>, png::DecodingError> {
    // flam3 and Fractorium put their XML's bytes, which are UTF-8, into chunks that are meant for Latin-1.
    let recoded = |text: &str| decode(&encoding_rs::mem::encode_latin1_lossy(text)).text;
    for keyword in KEYWORDS {
        if let Some(mut chunk) = info
            .utf8_text
            .iter()
            .find(|chunk| chunk.keyword == keyword)
            .cloned()
        {
            chunk.decompress_text_with_limit(TEXT_BYTES)?;
            return chunk.get_text().map(Some);
        }
        let compressed = &info.compressed_latin1_text;
        if let Some(mut chunk) = compressed
            .iter()
            .find(|chunk| chunk.keyword == keyword)
            .cloned()
        {
            chunk.decompress_text_with_limit(TEXT_BYTES)?;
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
    Ok(None)
}

/// flam3 and Fractorium write the flame into a comment that starts with their keyword.
pub fn of_jpeg(bytes: &[u8]) -> Result<String, Error> {
    // Each segment is 0xff, a marker and a length that counts itself.
    let mut rest = &bytes[2..];
    while let [0xff, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
        && let Some(data) = rest.get(4..2 + usize::from(u16::from_be_bytes([high, low])))
    {
        if marker == COMMENT
            && KEYWORDS
                .iter()
                .any(|keyword| data.starts_with(keyword.as_bytes()))
        {
            return Ok(decode(data).text);
        }
        rest = &rest[4 + data.len()..];
    }
    Err(Error::new("this JPEG carries no flame"))
}
