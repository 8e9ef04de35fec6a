//! Finds the flames in a file, whatever stands around and between them.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;
use std::sync::OnceLock;

use crate::library::Library;
use crate::xml::{Element, count_lines};
use crate::{Catalog, Envelope, Error, Flame, cuburn, limits, picture, read};

/// A file of one or more flames. Each is read only when asked for, so a broken one does not block the others.
#[derive(Debug)]
pub struct Document {
    text: String,
    /// The byte and the line at which each flame starts.
    starts: Vec<(usize, usize)>,
    library: Library,
    /// That of the user's folder.
    catalog: OnceLock<Catalog>,
    format: Format,
}

/// What the XML came out of.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Format {
    Text,
    Picture,
    Json,
}

/// One flame of a [`Document`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Entry {
    /// The flame as it was read. [`Flame::check`] tells whether it can be rendered.
    pub flame: Flame,
    /// What was read leniently, and what in the flame will not show in the picture.
    pub warnings: Vec<String>,
}

impl Document {
    /// Reads a file of XML or of cuburn's JSON, or a picture that carries its flame. Numbered palettes are also looked
    /// for beside it.
    pub fn open(path: &Path) -> Result<Self, Error> {
        if let Some(text) = picture::genome_of_print(path) {
            return Self::new(text, Format::Picture, Some(path));
        }
        Self::from_bytes(&read_bytes(path)?, Some(path))
    }

    /// The same from a stream, whose failure to open is told like a file's.
    pub fn read(stream: std::io::Result<impl Read>) -> Result<Self, Error> {
        Self::from_bytes(&read_to_limit(stream.map_err(failed)?)?, None)
    }

    fn from_bytes(bytes: &[u8], path: Option<&Path>) -> Result<Self, Error> {
        match picture::genome(bytes) {
            Some(text) => Self::new(text?, Format::Picture, path),
            None => Self::new(decode(bytes), Format::Text, path),
        }
    }

    fn new(text: String, format: Format, path: Option<&Path>) -> Result<Self, Error> {
        let starts = find_flames(&text);
        if starts.len() > limits::FLAMES {
            Err(Error::new(format!(
                "the file has more flames than the limit of {}",
                limits::FLAMES
            )))
        } else if !starts.is_empty() {
            Ok(Self {
                text,
                starts,
                library: Library::beside(path),
                catalog: OnceLock::new(),
                format,
            })
        } else if let Some(json) = cuburn::find(&text) {
            Self::new(cuburn::to_xml(&json, path)?, Format::Json, path)
        } else if text.contains("<IFS") {
            Err(Error::new(
                "this is a Chaotica world, which flamewright cannot read; Fractorium can save it as a .flame",
            ))
        } else {
            Err(Error::new(
                "this is not a flame file: no flame was found in it",
            ))
        }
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
    pub fn entry_with(&self, index: usize, catalog: &Catalog) -> Result<Entry, Error> {
        read::flame(self.element(index)?, &self.library, catalog)
    }

    /// The name of the flame at `index`, if its XML is well-formed and gives one.
    pub fn name(&self, index: usize) -> Option<String> {
        Some(self.element(index).ok()?.get("name")?.value.clone())
    }

    /// The text of the flame at `index` as the file has it, for keeping one that cannot be read.
    pub fn source(&self, index: usize) -> &str {
        let rest = &self.text[self.starts[index].0
            ..self
                .starts
                .get(index + 1)
                .map_or(self.text.len(), |next| next.0)];
        let lowered = rest.to_ascii_lowercase();
        let closed = lowered.match_indices("flame").filter_map(|(at, name)| {
            let after = lowered[at + name.len()..].trim_start().strip_prefix('>')?;
            ["</", "</jwf-"]
                .iter()
                .any(|start| lowered[..at].ends_with(start))
                .then(|| rest.len() - after.len())
        });
        &rest[..closed.last().unwrap_or(rest.len())]
    }

    /// Whether it came out of a picture or of JSON, which XML must not be saved over.
    pub fn is_imported(&self) -> bool {
        self.format != Format::Text
    }

    /// What stands around the flames.
    pub fn envelope(&self) -> Envelope {
        Envelope::from_text(&self.around())
    }

    /// Whether it has comments, or text outside its XML. Neither is written again.
    pub fn has_loose_text(&self) -> bool {
        self.text.contains("<!--") || !Envelope::holds_all_of(&self.around())
    }

    /// Why saving its flames over the file would lose something, worded to follow "because".
    pub fn reason_to_keep(&self) -> Option<&'static str> {
        if self.is_imported() {
            Some("it is not a file of XML")
        } else {
            self.has_loose_text()
                .then_some("it has text outside its XML, which would be lost")
        }
    }

    fn around(&self) -> String {
        let mut around = self.text[..self.starts[0].0].to_owned();
        for (index, &(start, _)) in self.starts.iter().enumerate() {
            let next = self
                .starts
                .get(index + 1)
                .map_or(self.text.len(), |next| next.0);
            around += &self.text[start + self.source(index).len()..next];
        }
        around
    }

    fn element(&self, index: usize) -> Result<Element, Error> {
        let missing = || {
            Error::new(format!(
                "there is no flame {index}: they count from 0 to {}",
                self.count() - 1
            ))
        };
        let &(start, line) = self.starts.get(index).ok_or_else(missing)?;
        let end = self
            .starts
            .get(index + 1)
            .map_or(self.text.len(), |&(next, _)| next);
        let mut element = Element::parse(&self.text[start..end], line)?;
        if self.format == Format::Json {
            element.forget_lines();
        }
        Ok(element)
    }
}

impl FromStr for Document {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::new(text.into(), Format::Text, None)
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

fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let file = File::open(path).map_err(failed)?;
    if file.metadata().map_err(failed)?.len() > limits::FILE_BYTES {
        Err(too_large())
    } else {
        read_to_limit(file)
    }
}

/// A pipe or a device does not know its length.
fn read_to_limit(stream: impl Read) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let length = stream
        .take(limits::FILE_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(failed)?;
    if length as u64 > limits::FILE_BYTES {
        Err(too_large())
    } else {
        Ok(bytes)
    }
}

fn too_large() -> Error {
    Error::new(format!(
        "the file is larger than the limit of {} MiB",
        limits::FILE_BYTES >> 20
    ))
}

fn failed(error: std::io::Error) -> Error {
    Error::new(error.to_string())
}

/// What stands outside the flames is often not XML (a mail, several roots), so it is searched and not parsed.
fn find_flames(text: &str) -> Vec<(usize, usize)> {
    let last_comment_end = text.rfind("-->");
    let mut starts = Vec::new();
    let (mut line, mut counted_to, mut from) = (1, 0, 0);
    while let Some(at) = text[from..].find('<').map(|offset| from + offset)
        && starts.len() <= limits::FLAMES
    {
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
    ["flame", "jwf-flame"]
        .iter()
        .any(|name| match tag.split_at_checked(name.len()) {
            Some((start, rest)) if start.eq_ignore_ascii_case(name) => match rest.strip_prefix('>')
            {
                // A bare <flame> with words after it is a mention in prose.
                Some(content) => content.trim_start().starts_with('<'),
                None => rest.starts_with(char::is_whitespace),
            },
            _ => false,
        })
}
