//! One element and its descendants, as a tree that remembers lines.

use std::collections::HashSet;
use std::fmt::Write;

use quick_xml::Reader;
use quick_xml::escape::{escape, unescape};
use quick_xml::events::{BytesStart, Event};

use crate::error::{Error, Line, excerpt};
use crate::{attributes, limits};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Element {
    pub name: String,
    pub line: Line,
    pub attributes: Vec<Attribute>,
    pub children: Vec<Element>,
    /// All the text between the children, trimmed.
    pub text: String,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Attribute {
    pub name: String,
    pub value: String,
    pub line: Line,
}

/// Attributes and children that mean nothing to the renderer, kept to be written back.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Extra {
    pub attributes: Vec<Attribute>,
    pub children: Vec<Element>,
}

pub fn count_lines(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

impl Element {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.attributes.push(Attribute {
            name: name.into(),
            value: value.to_string(),
            line: Line::default(),
        });
    }

    /// Appends the attributes and children that the reader did not know.
    pub fn with_extra(mut self, extra: &Extra) -> Self {
        self.attributes.extend_from_slice(&extra.attributes);
        self.children.extend_from_slice(&extra.children);
        self
    }

    pub fn get(&self, name: &str) -> Option<&Attribute> {
        self.attributes
            .iter()
            .rfind(|attribute| attribute.name.eq_ignore_ascii_case(name))
    }

    /// Removes every attribute of this name, and gives the last.
    pub fn take(&mut self, name: &str) -> Option<Attribute> {
        self.attributes
            .extract_if(.., |attribute| attribute.name.eq_ignore_ascii_case(name))
            .last()
    }

    /// Gives an attribute a new value on its old line, or adds it.
    pub fn put(&mut self, name: &str, value: impl ToString) {
        match self
            .attributes
            .iter_mut()
            .rfind(|attribute| attribute.name.eq_ignore_ascii_case(name))
        {
            Some(attribute) => attribute.value = value.to_string(),
            None => self.attributes.push(Attribute {
                name: name.into(),
                value: value.to_string(),
                line: self.line,
            }),
        }
    }

    /// `new_name` is given each name in lower case.
    pub fn rename(&mut self, new_name: impl Fn(&str) -> Option<String>) {
        for attribute in &mut self.attributes {
            if let Some(name) = new_name(&attribute.name.to_ascii_lowercase()) {
                attribute.name = name;
            }
        }
    }

    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub fn real_or(&self, name: &str, default: f64) -> Result<f64, Error> {
        self.get(name).map_or(Ok(default), Attribute::real)
    }

    /// An attribute's value, trimmed and in lower case; empty if there is none.
    pub fn word(&self, name: &str) -> String {
        self.get(name)
            .map(|attribute| attribute.value.trim().to_ascii_lowercase())
            .unwrap_or_default()
    }

    /// Reads the first element of `text`, which begins on line `first_line`, and ignores what follows it.
    pub fn parse(text: &str, first_line: usize) -> Result<Self, Error> {
        let mut reader = Reader::from_str(text);
        reader.config_mut().allow_dangling_amp = true;
        // Names are matched below, whatever their letter case.
        reader.config_mut().check_end_names = false;
        let mut open: Vec<Element> = Vec::new();
        let (mut line, mut counted_to, mut nodes) = (first_line, 0, 0);
        loop {
            let position = reader.buffer_position() as usize;
            line += text.as_bytes()[counted_to..position]
                .iter()
                .filter(|&&byte| byte == b'\n')
                .count();
            counted_to = position;
            let here = Line(Some(line));
            let event = reader
                .read_event()
                .map_err(|error| malformed(here, error))?;
            let content = match &event {
                Event::Text(content) => content.xml10_content(),
                Event::CData(content) => content.xml10_content(),
                Event::GeneralRef(name) => unescaped(&format!("&{};", &**name)).into(),
                _ => "".into(),
            };
            if let Some(element) = open.last_mut() {
                element.text.push_str(&content);
            }
            let finished = match &event {
                Event::Start(tag) | Event::Empty(tag) => {
                    let element = Self::from_tag(tag, line)?;
                    nodes += 1 + element.attributes.len();
                    if nodes > limits::NODES {
                        return Err(here.error(format!(
                            "more than {} elements and attributes",
                            limits::NODES
                        )));
                    }
                    if open.len() >= limits::NESTING {
                        return Err(
                            here.error(format!("elements nest more than {} deep", limits::NESTING))
                        );
                    }
                    open.push(element);
                    matches!(event, Event::Empty(_))
                }
                Event::End(tag) => match open.last() {
                    Some(element) if !element.is(&attributes::decoded(tag.name().0)) => {
                        let (opened, closed) = (excerpt(&element.name), excerpt(tag.name().0));
                        return Err(malformed(
                            here,
                            format!("<{opened}> is still open at </{closed}>"),
                        ));
                    }
                    _ => true,
                },
                Event::Eof => {
                    return Err(match open.last() {
                        Some(element) => {
                            let cause = format!(
                                "<{}> is never closed; is the file cut short?",
                                excerpt(&element.name)
                            );
                            malformed(element.line, cause)
                        }
                        None => malformed(here, "there is no element"),
                    });
                }
                _ => false,
            };
            if finished && let Some(mut element) = open.pop() {
                element.text = element.text.trim().into();
                match open.last_mut() {
                    Some(parent) => parent.children.push(element),
                    None => return Ok(element),
                }
            }
        }
    }

    fn from_tag(tag: &BytesStart, line: usize) -> Result<Self, Error> {
        // Text that was copied from a web page has no-break spaces, which XML takes for a part of the name.
        let (name, rest) = tag.split_at(tag.find(char::is_whitespace).unwrap_or(tag.len()));
        let attributes = attributes::parse(name, rest, line)?;
        Ok(Self {
            line: Line(Some(line)),
            attributes,
            ..Self::new(&attributes::decoded(name))
        })
    }

    /// For XML that was made from another format, whose lines are not the user's.
    pub fn forget_lines(&mut self) {
        self.line = Line::default();
        self.attributes
            .iter_mut()
            .for_each(|attribute| attribute.line = Line::default());
        self.children.iter_mut().for_each(Self::forget_lines);
    }

    /// Appends the element as well-formed XML. Of two attributes with one name, the first is written.
    pub fn write(&self, out: &mut String, depth: usize) {
        let indent = "  ".repeat(depth.min(8));
        let tag = attributes::encoded(&self.name);
        let _ = write!(out, "{indent}<{tag}");
        let mut written = HashSet::new();
        for Attribute { name, value, .. } in
            self.attributes.iter().filter(|a| written.insert(&a.name))
        {
            let name = attributes::encoded(name);
            let _ = write!(
                out,
                " {name}=\"{}\"",
                escaped(value).replace('\n', "&#10;").replace('\t', "&#9;")
            );
        }
        if self.children.is_empty() && self.text.is_empty() {
            out.push_str("/>\n");
            return;
        }
        out.push_str(">\n");
        if !self.text.is_empty() {
            let _ = writeln!(out, "{indent}  {}", escaped(&self.text));
        }
        for child in &self.children {
            child.write(out, depth + 1);
        }
        let _ = writeln!(out, "{indent}</{tag}>");
    }
}

pub fn malformed(line: Line, cause: impl std::fmt::Display) -> Error {
    line.error(format!("malformed XML: {cause}"))
}

/// Editors write a bare `&` into names, and then the text means itself. Blanks that XML cannot hold become spaces.
pub fn unescaped(text: &str) -> String {
    unescape(text)
        .unwrap_or(text.into())
        .replace(['\u{b}', '\u{c}'], " ")
}

/// XML has no spelling for most control characters, so they become the replacement character.
fn escaped(text: &str) -> String {
    let unwritable = |c: char| {
        c < ' ' && !matches!(c, '\t' | '\n' | '\r') || matches!(c, '\u{fffe}' | '\u{ffff}')
    };
    escape(text.replace(unwritable, "\u{fffd}")).replace('\r', "&#13;")
}
