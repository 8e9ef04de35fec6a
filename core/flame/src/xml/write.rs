//! Writes an element and its descendants as well-formed XML.

use std::collections::HashSet;
use std::fmt::Write;

use super::escape::{encoded_name, escaped, writable};
use super::tree::{Attribute, Element};

/// Spells the name of an attribute.
type Spelling = fn(&str) -> String;

impl Element {
    /// Some elements or comments as lines of XML.
    pub fn lines<'a>(elements: impl IntoIterator<Item = &'a Self>) -> String {
        let mut text = String::new();
        elements
            .into_iter()
            .for_each(|element| element.write(&mut text, 0, encoded_name));
        text
    }

    /// The element with attribute names such as `julian#1#` as they are, for JWildfire, whose files are not XML.
    pub fn with_raw_names(&self) -> String {
        let mut text = String::new();
        self.write(&mut text, 0, |name| {
            let is_safe = name
                .chars()
                .all(|c| c.is_ascii_graphic() && !"<>=\"'".contains(c) || c == ' ');
            if is_safe {
                name.into()
            } else {
                encoded_name(name)
            }
        });
        text
    }

    /// The element with some finished lines of XML after its children.
    pub fn around(&self, lines: &str) -> String {
        let mut text = String::new();
        self.write_content(&mut text, 0, encoded_name, lines);
        text
    }

    /// Appends the element, indented for `level` enclosing elements.
    fn write(&self, out: &mut String, level: usize, spelling: Spelling) {
        if self.is_comment() {
            let _ = writeln!(out, "{}<!--{}-->", indent(level), writable(&self.text));
        } else if self.children.is_empty() && self.text.is_empty() {
            self.write_tag(out, level, spelling);
            out.push_str("/>\n");
        } else {
            self.write_content(out, level, spelling, "");
        }
    }

    fn write_content(&self, out: &mut String, level: usize, spelling: Spelling, lines: &str) {
        self.write_tag(out, level, spelling);
        out.push_str(">\n");
        if !self.text.is_empty() {
            let _ = writeln!(out, "{}  {}", indent(level), escaped(&self.text));
        }
        for child in &self.children {
            child.write(out, level + 1, spelling);
        }
        let _ = writeln!(
            out,
            "{lines}{}</{}>",
            indent(level),
            encoded_name(&self.name)
        );
    }

    /// Appends the start tag up to its `>`. Of two attributes with one name, the first is written.
    fn write_tag(&self, out: &mut String, level: usize, spelling: Spelling) {
        let _ = write!(out, "{}<{}", indent(level), encoded_name(&self.name));
        let mut written = HashSet::new();
        for Attribute { name, value, .. } in &self.attributes {
            if written.insert(name) {
                let value = escaped(value).replace('\n', "&#10;").replace('\t', "&#9;");
                let _ = write!(out, " {}=\"{value}\"", spelling(name));
            }
        }
    }
}

fn indent(level: usize) -> String {
    "  ".repeat(level.min(8))
}
