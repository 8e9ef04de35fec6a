//! Writes an element and its descendants as well-formed XML.

use std::collections::HashSet;
use std::fmt::Write;

use super::escape::{encoded_name, escaped, writable};
use super::tree::{Attribute, Element};

impl Element {
    /// Appends the element, indented for `level` enclosing elements.
    pub fn write(&self, out: &mut String, level: usize) {
        if self.is_comment() {
            let _ = writeln!(out, "{}<!--{}-->", indent(level), writable(&self.text));
        } else if self.children.is_empty() && self.text.is_empty() {
            self.write_tag(out, level);
            out.push_str("/>\n");
        } else {
            self.write_around(out, level, "");
        }
    }

    /// Appends the element with some finished lines of XML after its children.
    pub fn write_around(&self, out: &mut String, level: usize, lines: &str) {
        self.write_tag(out, level);
        out.push_str(">\n");
        if !self.text.is_empty() {
            let _ = writeln!(out, "{}  {}", indent(level), escaped(&self.text));
        }
        for child in &self.children {
            child.write(out, level + 1);
        }
        let _ = writeln!(
            out,
            "{lines}{}</{}>",
            indent(level),
            encoded_name(&self.name)
        );
    }

    /// Appends the start tag up to its `>`. Of two attributes with one name, the first is written.
    fn write_tag(&self, out: &mut String, level: usize) {
        let _ = write!(out, "{}<{}", indent(level), encoded_name(&self.name));
        let mut written = HashSet::new();
        for Attribute { name, value, .. } in &self.attributes {
            if written.insert(name) {
                let value = escaped(value).replace('\n', "&#10;").replace('\t', "&#9;");
                let _ = write!(out, " {}=\"{value}\"", encoded_name(name));
            }
        }
    }

    /// Some elements or comments as lines of XML, without indentation.
    pub fn lines<'a>(elements: impl IntoIterator<Item = &'a Self>) -> String {
        let mut text = String::new();
        elements
            .into_iter()
            .for_each(|element| element.write(&mut text, 0));
        text
    }
}

fn indent(level: usize) -> String {
    "  ".repeat(level.min(8))
}
