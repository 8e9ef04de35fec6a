//! Reads an element and its descendants from text.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::attributes::{self, malformed};
use super::escape::{decoded_name, unescaped};
use super::tree::Element;
use crate::error::{Error, Line, excerpt};
use crate::limits;
use crate::text::count_lines;

impl Element {
    /// Reads the first element of `text`, which begins on line `first_line`, and returns it with the text after it.
    pub fn parse(text: &str, first_line: usize) -> Result<(Self, &str), Error> {
        let mut reader = Reader::from_str(text);
        reader.config_mut().allow_dangling_amp = true;
        // `Tree::close` matches the names itself, in any letter case.
        reader.config_mut().check_end_names = false;
        let mut tree = Tree::default();
        let (mut line, mut rest) = (first_line, text);
        loop {
            let event = reader
                .read_event()
                .map_err(|error| malformed(Line(Some(line)), error))?;
            let root = tree.take(&event, line)?;
            let after = &text[text.floor_char_boundary(reader.buffer_position() as usize)..];
            if let Some(root) = root {
                return Ok((root, after));
            }
            line += count_lines(&rest[..rest.len() - after.len()]);
            rest = after;
        }
    }
}

/// The elements that have been opened and not yet closed, outermost first.
#[derive(Default)]
struct Tree {
    open: Vec<Element>,
    nodes: usize,
}

impl Tree {
    /// Returns the outermost element when the event closes it.
    fn take(&mut self, event: &Event, line: usize) -> Result<Option<Element>, Error> {
        let here = Line(Some(line));
        match event {
            Event::Start(tag) => self.open(element(tag, line)?)?,
            Event::Empty(tag) => {
                self.open(element(tag, line)?)?;
                return Ok(self.close());
            }
            Event::End(tag) => {
                let closed = tag.name().0;
                if let Some(element) = self
                    .open
                    .last()
                    .filter(|open| !open.is(&decoded_name(closed)))
                {
                    let (opened, closed) = (excerpt(&element.name), excerpt(closed));
                    return Err(malformed(
                        here,
                        format!("<{opened}> is still open at </{closed}>"),
                    ));
                }
                return Ok(self.close());
            }
            Event::Comment(text) => {
                self.count(1, here)?;
                if let Some(parent) = self.open.last_mut() {
                    parent.children.push(Element::comment(text));
                }
            }
            Event::Text(text) => self.add_text(&text.xml10_content()),
            Event::CData(text) => self.add_text(&text.xml10_content()),
            Event::GeneralRef(name) => self.add_text(&unescaped(&format!("&{};", &**name))),
            Event::Eof => {
                let open = self
                    .open
                    .last()
                    .ok_or_else(|| malformed(here, "there is no element"))?;
                let cause = format!(
                    "<{}> is never closed; is the file cut short?",
                    excerpt(&open.name)
                );
                return Err(malformed(open.line, cause));
            }
            _ => {}
        }
        Ok(None)
    }

    fn open(&mut self, element: Element) -> Result<(), Error> {
        self.count(1 + element.attributes.len(), element.line)?;
        if self.open.len() >= limits::NESTING {
            return Err(element.line.error(format!(
                "elements are nested in more than {} levels",
                limits::NESTING
            )));
        }
        self.open.push(element);
        Ok(())
    }

    fn close(&mut self) -> Option<Element> {
        let mut element = self.open.pop()?;
        element.text = element.text.trim().into();
        let Some(parent) = self.open.last_mut() else {
            return Some(element);
        };
        parent.children.push(element);
        None
    }

    fn count(&mut self, nodes: usize, line: Line) -> Result<(), Error> {
        self.nodes += nodes;
        if self.nodes > limits::NODES {
            return Err(line.too_many("the XML", "elements and attributes", limits::NODES));
        }
        Ok(())
    }

    fn add_text(&mut self, text: &str) {
        if let Some(element) = self.open.last_mut() {
            element.text.push_str(text);
        }
    }
}

fn element(tag: &BytesStart, line: usize) -> Result<Element, Error> {
    // Text that was copied from a web page has no-break spaces, which XML takes for a part of the name.
    let (name, rest) = tag.split_at(tag.find(char::is_whitespace).unwrap_or(tag.len()));
    Ok(Element {
        line: Line(Some(line)),
        attributes: attributes::parse(name, rest, line)?,
        ..Element::new(&decoded_name(name))
    })
}
