//! A file of flames, whatever stands around and between them.

use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;
use std::sync::OnceLock;

use encoding_rs::Encoding;

use crate::container::Contents;
use crate::error::Line;
use crate::library::Library;
use crate::read::{self, Entry};
use crate::resource::Loader;
use crate::scan::{self, Span};
use crate::text::{Decoded, read_stream, unreadable};
use crate::xml::Element;
use crate::{Catalog, Envelope, Error, Flame, cuburn, limits};

/// Text that tells a kind of file that cannot be read, and the error for it.
const FOREIGN_FILES: [(&str, &str); 2] = [
    (
        "<IFS",
        "this is a Chaotica world, which flamewright cannot read; Fractorium can save it as a .flame",
    ),
    (
        "pixels_per_unit",
        "this is a file of GIMP's Flame filter, which holds no colours and which flamewright cannot read",
    ),
];

/// A file of one or more flames. Each is read only when asked for, so a broken one does not block the others.
#[derive(Debug)]
pub struct Document {
    /// The file's text, or that of each member of a zip that has flames.
    parts: Vec<Part>,
    /// The index of each flame's part, and the flame's place in that part.
    flames: Vec<(usize, Span)>,
    origin: Origin,
    library: Library,
    /// The variations that [`Document::entry`] goes by. If this is not set, the user's are loaded on first use.
    catalog: OnceLock<Catalog>,
}

#[derive(Debug)]
struct Part {
    /// The name of a zip's member.
    name: Option<String>,
    text: String,
}

/// The kind of file that the XML came out of.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Origin {
    /// The fields are those of [`Decoded`].
    Text {
        legacy_encoding: Option<&'static Encoding>,
        damaged: bool,
    },
    Picture,
    Zip,
    Json,
}

impl Document {
    /// Reads a file of XML or of cuburn's JSON, a zip of flame files, or a picture that carries its flame.
    ///
    /// The flames can use the variations in the user's folder. Numbered palettes are looked for beside the file, in
    /// the user's folder and where flam3 installs them.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::new(
            Contents::open(path)?,
            Some(path),
            Library::beside(Some(path)),
        )
    }

    /// Reads a stream as [`Document::open`] reads a file. A failure to open the stream is reported like a file's.
    pub fn read(stream: io::Result<impl Read>) -> Result<Self, Error> {
        let bytes = read_stream(stream.map_err(unreadable)?)?;
        Self::new(Contents::from_bytes(&bytes)?, None, Library::beside(None))
    }

    pub(crate) fn new(
        contents: Contents,
        path: Option<&Path>,
        library: Library,
    ) -> Result<Self, Error> {
        let whole = |text| vec![Part { name: None, text }];
        let (parts, origin) = match contents {
            Contents::Text(Decoded {
                text,
                legacy_encoding,
                damaged,
            }) => match cuburn::find(&text) {
                Some(json) if scan::flames(&text).is_empty() => {
                    (whole(cuburn::to_xml(&json, path)?), Origin::Json)
                }
                _ => (
                    whole(text),
                    Origin::Text {
                        legacy_encoding,
                        damaged,
                    },
                ),
            },
            Contents::Picture(text) => (whole(text), Origin::Picture),
            Contents::Zip(members) => {
                let part = |(name, text)| Part {
                    name: Some(name),
                    text,
                };
                (members.into_iter().map(part).collect(), Origin::Zip)
            }
        };
        let spans = |(index, part): (usize, &Part)| {
            scan::flames(&part.text)
                .into_iter()
                .map(move |span| (index, span))
        };
        let flames: Vec<_> = parts
            .iter()
            .enumerate()
            .flat_map(spans)
            .take(limits::FLAMES + 1)
            .collect();
        match flames.len() {
            0 => Err(Error::new(why_no_flame(&parts, origin))),
            1..=limits::FLAMES => Ok(Self {
                parts,
                flames,
                origin,
                library,
                catalog: OnceLock::new(),
            }),
            _ => Err(Line::default().too_many("the file", "flames", limits::FLAMES)),
        }
    }

    /// How many flames there are: at least one.
    pub fn count(&self) -> usize {
        self.flames.len()
    }

    /// Reads the flame at `index`, counted from 0.
    pub fn entry(&self, index: usize) -> Result<Entry, Error> {
        self.entry_with(index, self.catalog.get_or_init(Catalog::of_user))
    }

    /// Reads the flame at `index` with the variations of a catalog in place of those in the user's folder.
    pub fn entry_with(&self, index: usize, catalog: &Catalog) -> Result<Entry, Error> {
        let mut entry = read::flame(
            self.element(index)?,
            &mut Loader::new(&self.library),
            catalog,
        )?;
        entry.flame.extra.comments.0 = self.comments_before(index);
        if let Origin::Text {
            legacy_encoding,
            damaged,
        } = self.origin
        {
            entry.flame.legacy_encoding.0 = legacy_encoding;
            if damaged && self.xml(index).contains(char::REPLACEMENT_CHARACTER) {
                entry.warnings.push(entry.flame.line.warning(
                    "some letters are not in the file's encoding, and are read as \u{fffd}; for a file from Windows, \
                     add <?xml version=\"1.0\" encoding=\"windows-1252\"?> as its first line",
                ));
            }
        }
        Ok(entry)
    }

    /// The name of the flame at `index`, if its XML is well-formed and gives one.
    pub fn name(&self, index: usize) -> Option<String> {
        Some(self.element(index).ok()?.get("name")?.value.clone())
    }

    /// The name of the file in a zip that holds the flame at `index`. Errors count their lines in that file.
    pub fn member(&self, index: usize) -> Option<&str> {
        self.parts[self.flames.get(index)?.0].name.as_deref()
    }

    /// The text of the flame at `index` and the comments before it, for keeping a flame that cannot be read.
    ///
    /// # Panics
    ///
    /// If there is no such flame.
    pub fn source(&self, index: usize) -> String {
        Element::lines(&self.comments_before(index)) + self.xml(index)
    }

    /// What stands around the flames, for saving them in the same root element.
    pub fn envelope(&self) -> Envelope {
        self.surroundings().0
    }

    /// Why its flames must never be saved over the file, worded to follow "because".
    pub fn reason_to_keep(&self) -> Option<&'static str> {
        let has_control_codes = |index| {
            self.xml(index)
                .contains(|c| c < ' ' && !char::is_whitespace(c))
        };
        match self.origin {
            Origin::Picture | Origin::Zip | Origin::Json => Some("it is not a file of XML"),
            Origin::Text { damaged: true, .. } => {
                Some("it has letters in an undeclared encoding, which would be lost")
            }
            _ => (0..self.count())
                .any(has_control_codes)
                .then_some("it has control codes, which XML cannot hold"),
        }
    }

    /// Whether the file has text outside its XML, such as that of a mail. Saving leaves that text out.
    pub fn has_loose_text(&self) -> bool {
        self.surroundings().1
    }

    /// The envelope, and whether it drops any text.
    fn surroundings(&self) -> (Envelope, bool) {
        let gaps = (1..self.count()).map(|index| scan::split_comments(&self.text_before(index)).1);
        let after: String = gaps.chain([self.text_before(self.count())]).collect();
        Envelope::new(&self.text_before(0), &after)
    }

    /// The comments between a flame and the one before it. Those before the first flame belong to the envelope.
    fn comments_before(&self, index: usize) -> Vec<Element> {
        if index == 0 {
            Vec::new()
        } else {
            scan::split_comments(&self.text_before(index)).0
        }
    }

    /// The text between a flame and the one before it. With the index after the last, it is the text at the end.
    fn text_before(&self, index: usize) -> String {
        let previous = index.checked_sub(1).map(|previous| &self.flames[previous]);
        let (part, span) = match self.flames.get(index) {
            Some((part, span)) => (Some(*part), span.bytes.start),
            None => (None, 0),
        };
        let before = part.map_or("", |part| &self.parts[part].text[..span]);
        match previous {
            Some((own, previous)) if Some(*own) == part => before[previous.bytes.end..].into(),
            Some((other, previous)) => {
                format!("{}{before}", &self.parts[*other].text[previous.bytes.end..])
            }
            None => before.into(),
        }
    }

    fn xml(&self, index: usize) -> &str {
        let (part, span) = &self.flames[index];
        &self.parts[*part].text[span.bytes.clone()]
    }

    fn element(&self, index: usize) -> Result<Element, Error> {
        let (_, span) = self.flames.get(index).ok_or_else(|| {
            Error::new(format!(
                "there is no flame {index}: they count from 0 to {}",
                self.count() - 1
            ))
        })?;
        let (mut element, _) = Element::parse(self.xml(index), span.line)?;
        if self.origin == Origin::Json {
            element.forget_lines();
        }
        Ok(element)
    }
}

fn why_no_flame(parts: &[Part], origin: Origin) -> &'static str {
    let foreign = FOREIGN_FILES
        .iter()
        .find(|(sign, _)| parts.iter().any(|part| part.text.contains(sign)));
    match foreign {
        _ if origin == Origin::Zip => "this zip holds no flame file",
        Some((_, message)) => message,
        None => "this is not a flame file: no flame was found in it",
    }
}

impl FromStr for Document {
    type Err = Error;

    /// Takes flames from a text alone. No file is read, so there are no numbered palettes and no user's variations.
    fn from_str(text: &str) -> Result<Self, Error> {
        let text = Decoded {
            text: text.into(),
            legacy_encoding: None,
            damaged: false,
        };
        let document = Self::new(Contents::Text(text), None, Library::default())?;
        Ok(Self {
            catalog: Catalog::default().into(),
            ..document
        })
    }
}

impl FromStr for Flame {
    type Err = Error;

    /// Reads the first flame of a text, as [`Document::from_str`] finds it.
    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(text.parse::<Document>()?.entry(0)?.flame)
    }
}
