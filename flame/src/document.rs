//! Finds the flames in a file, whatever stands around and between them.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use crate::error::Line;
use crate::library::Library;
use crate::xml::{Element, count_lines};
use crate::{Error, Flame, limits, read};

/// A file of one or more flames. Each is read only when asked for, so a broken one does not block the others.
#[derive(Debug)]
pub struct Document {
    text: String,
    /// The byte and the line at which each flame starts.
    starts: Vec<(usize, usize)>,
    library: Library,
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
    /// Reads a file. Numbered palettes are also looked for beside it.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::new(read_text(path)?, Some(path))
    }

    fn new(text: String, path: Option<&Path>) -> Result<Self, Error> {
        let starts = find_flames(&text);
        if starts.is_empty() {
            return Err(Error::new("this is not a flame file: no flame was found in it"));
        }
        Ok(Self { text, starts, library: Library::beside(path) })
    }

    /// How many flames there are: at least one.
    pub fn count(&self) -> usize {
        self.starts.len()
    }

    /// The flame at `index`, counted from 0.
    pub fn entry(&self, index: usize) -> Result<Entry, Error> {
        read::flame(self.element(index)?, &self.library)
    }

    /// The name of the flame at `index`, if its XML is well-formed and gives one.
    pub fn name(&self, index: usize) -> Option<String> {
        Some(self.element(index).ok()?.get("name")?.value.clone())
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
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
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
