//! Finds the flames in a file, whatever stands around and between them.

use std::cell::OnceCell;
use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;
use std::str::FromStr;

use crate::error::Line;
use crate::library::Library;
use crate::xml::{Element, count_lines};
use crate::{Catalog, Envelope, Error, Flame, limits, read};

/// The keyword of the PNG text chunk that holds the flame. flam3 uses the same.
pub const GENOME_KEYWORD: &str = "flam3_genome";
const PNG_SIGNATURE: &[u8] = b"\x89PNG";

/// A file of one or more flames. Each is read only when asked for, so a broken one does not block the others.
#[derive(Debug)]
pub struct Document {
    text: String,
    /// The byte and the line at which each flame starts.
    starts: Vec<(usize, usize)>,
    library: Library,
    /// That of the user's folder.
    catalog: OnceCell<Catalog>,
    picture: bool,
}

/// One flame of a [`Document`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Entry {
    pub flame: Flame,
    /// What was read leniently, and what in the flame will not show in the picture.
    pub warnings: Vec<String>,
}

impl Document {
    /// Reads a file of XML, or a PNG that carries its flame. Numbered palettes are also looked for beside it.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let bytes = read_bytes(path)?;
        let picture = bytes.starts_with(PNG_SIGNATURE);
        Ok(Self { picture, ..Self::new(if picture { genome(&bytes)? } else { decode(&bytes) }, Some(path))? })
    }

    fn new(text: String, path: Option<&Path>) -> Result<Self, Error> {
        let starts = find_flames(&text);
        if starts.is_empty() {
            return Err(Error::new("this is not a flame file: no flame was found in it"));
        }
        Ok(Self { text, starts, library: Library::beside(path), catalog: OnceCell::new(), picture: false })
    }

    /// How many flames there are: at least one.
    pub fn count(&self) -> usize {
        self.starts.len()
    }

    /// The flame at `index`, counted from 0.
    pub fn entry(&self, index: usize) -> Result<Entry, Error> {
        self.entry_with(index, self.catalog.get_or_init(Catalog::of_user))
    }

    /// The same, with the variations of a catalog in place of those in the user's folder.
    #[doc(hidden)]
    pub fn entry_with(&self, index: usize, catalog: &Catalog) -> Result<Entry, Error> {
        read::flame(self.element(index)?, &self.library, catalog)
    }

    /// The name of the flame at `index`, if its XML is well-formed and gives one.
    pub fn name(&self, index: usize) -> Option<String> {
        Some(self.element(index).ok()?.get("name")?.value.clone())
    }

    /// The text of the flame at `index` as the file has it, for keeping one that cannot be read.
    #[doc(hidden)]
    pub fn source(&self, index: usize) -> &str {
        let rest = &self.text[self.starts[index].0..self.starts.get(index + 1).map_or(self.text.len(), |next| next.0)];
        let lowered = rest.to_ascii_lowercase();
        let closed = lowered.match_indices("flame").filter_map(|(at, name)| {
            let after = lowered[at + name.len()..].trim_start().strip_prefix('>')?;
            ["</", "</jwf-"].iter().any(|start| lowered[..at].ends_with(start)).then(|| rest.len() - after.len())
        });
        &rest[..closed.last().unwrap_or(rest.len())]
    }

    /// Whether it came out of a PNG.
    #[doc(hidden)]
    pub fn is_picture(&self) -> bool {
        self.picture
    }

    /// What stands around the flames.
    #[doc(hidden)]
    pub fn envelope(&self) -> Envelope {
        let mut around = self.text[..self.starts[0].0].to_owned();
        for (index, &(start, _)) in self.starts.iter().enumerate() {
            let next = self.starts.get(index + 1).map_or(self.text.len(), |next| next.0);
            around += &self.text[start + self.source(index).len()..next];
        }
        Envelope::from_text(&around)
    }

    fn element(&self, index: usize) -> Result<Element, Error> {
        let missing = || Error::new(format!("there is no flame {index}: they count from 0 to {}", self.count() - 1));
        let &(start, line) = self.starts.get(index).ok_or_else(missing)?;
        let end = self.starts.get(index + 1).map_or(self.text.len(), |&(next, _)| next);
        let element = Element::parse(&self.text[start..end], line)?;
        if element.children.iter().any(|child| child.name.eq_ignore_ascii_case("layer")) {
            return Err(Line(Some(line)).error("this flame has JWildfire layers, which flamewright lacks"));
        }
        Ok(element)
    }
}

impl FromStr for Document {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::new(text.into(), None)
    }
}

impl FromStr for Flame {
    type Err = Error;

    /// The first flame of the text.
    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(text.parse::<Document>()?.entry(0)?.flame)
    }
}

pub(crate) fn read_text(path: &Path) -> Result<String, Error> {
    Ok(decode(&read_bytes(path)?))
}

pub(crate) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// The XML in a PNG's text chunk: iTXt as we write it, or zTXt or tEXt as flam3 does.
fn genome(bytes: &[u8]) -> Result<String, Error> {
    let broken = |error: png::DecodingError| Error::new(format!("the PNG is broken: {error}"));
    let most = limits::FILE_BYTES as usize;
    let decoder = png::Decoder::new_with_limits(Cursor::new(bytes), png::Limits { bytes: most });
    let mut reader = decoder.read_info().map_err(broken)?;
    reader.finish().map_err(broken)?;
    let info = reader.info();
    if let Some(mut chunk) = info.utf8_text.iter().find(|chunk| chunk.keyword == GENOME_KEYWORD).cloned() {
        return chunk.decompress_text_with_limit(most).and_then(|()| chunk.get_text()).map_err(broken);
    }
    if let Some(mut chunk) = info.compressed_latin1_text.iter().find(|chunk| chunk.keyword == GENOME_KEYWORD).cloned() {
        return chunk.decompress_text_with_limit(most).and_then(|()| chunk.get_text()).map_err(broken);
    }
    let plain = info.uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == GENOME_KEYWORD);
    plain.map(|chunk| chunk.text.clone()).ok_or_else(|| Error::new("this PNG carries no flame"))
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let too_large = || Error::new(format!("the file is larger than the limit of {} MiB", limits::FILE_BYTES >> 20));
    let failed = |error: std::io::Error| Error::new(error.to_string());
    let file = File::open(path).map_err(failed)?;
    let mut bytes = Vec::new();
    // A pipe or a device does not know its length.
    if file.metadata().map_err(failed)?.len() > limits::FILE_BYTES
        || file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes).map_err(failed)? as u64 > limits::FILE_BYTES
    {
        return Err(too_large());
    }
    Ok(bytes)
}

/// What stands outside the flames is often not XML (a mail, several roots), so it is searched and not parsed.
fn find_flames(text: &str) -> Vec<(usize, usize)> {
    let last_comment_end = text.rfind("-->");
    let mut starts = Vec::new();
    let (mut line, mut counted_to, mut from) = (1, 0, 0);
    while let Some(at) = text[from..].find('<').map(|offset| from + offset) {
        let rest = &text[at + 1..];
        from = at + 1;
        if rest.starts_with("!--") && last_comment_end > Some(at) {
            from += rest.find("-->").unwrap_or(0);
        } else if opens_flame(rest) {
            line += count_lines(&text[counted_to..at]);
            counted_to = at;
            starts.push((at, line));
        }
    }
    starts
}

fn opens_flame(tag: &str) -> bool {
    ["flame", "jwf-flame"].iter().any(|name| match tag.split_at_checked(name.len()) {
        Some((start, rest)) if start.eq_ignore_ascii_case(name) => match rest.strip_prefix('>') {
            // A bare <flame> with words after it is a mention in prose.
            Some(content) => content.trim_start().starts_with('<'),
            None => rest.starts_with(char::is_whitespace),
        },
        _ => false,
    })
}
