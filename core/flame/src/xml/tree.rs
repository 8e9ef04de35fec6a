//! An element and its descendants.

use crate::error::{Incidental, Line};

/// The name of an [`Element`] that stands for a comment. No real element can have it.
const COMMENT: &str = "!--";

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Element {
    pub name: String,
    pub line: Line,
    pub attributes: Vec<Attribute>,
    /// The elements and the comments in this element.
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

/// The parts of an element that mean nothing to the renderer, kept to be written back.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Extra {
    pub attributes: Vec<Attribute>,
    pub children: Vec<Element>,
    /// The comments that stand before the element, or at the start of a layer.
    pub comments: Incidental<Vec<Element>>,
}

impl Attribute {
    /// Whether the attribute has this name, in any letter case.
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

impl Element {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    /// A comment. XML forbids `--` in one, and `-` at its end, so a space is put after such a hyphen.
    pub fn comment(text: &str) -> Self {
        let mut text = text
            .replace("\r\n", "\n")
            .replace("--", "- -")
            .replace("--", "- -");
        if text.ends_with('-') {
            text.push(' ');
        }
        Self {
            text,
            ..Self::new(COMMENT)
        }
    }

    pub fn is_comment(&self) -> bool {
        self.name == COMMENT
    }

    /// The comments among the children and grandchildren.
    pub fn comments(&self) -> impl Iterator<Item = &Self> {
        let family = self
            .children
            .iter()
            .flat_map(|child| [child].into_iter().chain(&child.children));
        family.filter(|element| element.is_comment())
    }

    /// Removes the comments from all descendants.
    pub fn remove_comments(&mut self) {
        self.children.retain(|child| !child.is_comment());
        self.children.iter_mut().for_each(Self::remove_comments);
    }

    /// Whether the element has this name, in any letter case.
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// Appends an attribute.
    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.attributes.push(Attribute {
            name: name.into(),
            value: value.to_string(),
            line: self.line,
        });
    }

    /// Gives an attribute a new value on its old line, or appends it.
    pub fn put(&mut self, name: &str, value: impl ToString) {
        match self
            .attributes
            .iter_mut()
            .rfind(|attribute| attribute.is(name))
        {
            Some(attribute) => attribute.value = value.to_string(),
            None => self.set(name, value),
        }
    }

    /// The last attribute with this name, in any letter case.
    pub fn get(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().rfind(|attribute| attribute.is(name))
    }

    /// Removes every attribute with this name, and returns the last.
    pub fn take(&mut self, name: &str) -> Option<Attribute> {
        self.attributes
            .extract_if(.., |attribute| attribute.is(name))
            .last()
    }

    /// Renames the attributes for which `new_name` gives a name. It is passed each old name in lower case.
    pub fn rename(&mut self, new_name: impl Fn(&str) -> Option<String>) {
        for attribute in &mut self.attributes {
            if let Some(name) = new_name(&attribute.name.to_ascii_lowercase()) {
                attribute.name = name;
            }
        }
    }

    /// An attribute's value, trimmed and in lower case. It is empty if there is no such attribute.
    pub fn word(&self, name: &str) -> String {
        self.get(name)
            .map(|attribute| attribute.value.trim().to_ascii_lowercase())
            .unwrap_or_default()
    }

    /// The `<xform>`, `<finalxform>` and `<bgxform>` children.
    pub fn xforms_mut(&mut self) -> impl Iterator<Item = &mut Self> {
        self.children.iter_mut().filter(|child| {
            ["xform", "finalxform", "bgxform"]
                .iter()
                .any(|name| child.is(name))
        })
    }

    /// Appends the attributes and children that the reader did not know.
    pub fn with_extra(mut self, extra: &Extra) -> Self {
        self.attributes.extend_from_slice(&extra.attributes);
        self.children.extend_from_slice(&extra.children);
        self
    }

    /// Removes all line numbers, for XML that was made from another format and whose lines are not the user's.
    pub fn forget_lines(&mut self) {
        self.line = Line::default();
        self.attributes
            .iter_mut()
            .for_each(|attribute| attribute.line = Line::default());
        self.children.iter_mut().for_each(Self::forget_lines);
    }
}
