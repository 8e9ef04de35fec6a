//! The root element of a file of flames, with its comments and all else in it that is not a flame.

use crate::scan::{first_tag, split_comments};
use crate::xml::Element;

/// What stands around the flames of a file. The default is a bare `<flames>` element.
#[derive(Debug, Clone, PartialEq)]
pub struct Envelope {
    /// The comments before the root element.
    opening: Vec<Element>,
    root: Element,
    /// The comments after the last flame.
    closing: Vec<Element>,
}

impl Default for Envelope {
    fn default() -> Self {
        Self {
            opening: Vec::new(),
            root: Element::new("flames"),
            closing: Vec::new(),
        }
    }
}

impl Envelope {
    /// Makes the envelope from the text before the first flame and the text after it, with the flames cut out.
    ///
    /// Text that is not XML is dropped, because flam3 would refuse it. The flag tells whether there was any.
    pub(crate) fn new(before: &str, after: &str) -> (Self, bool) {
        let (closing, after) = split_comments(after);
        let (prolog, before) = before.split_at(first_tag(before).unwrap_or(before.len()));
        let (mut opening, prolog) = split_comments(prolog);
        let text = format!("{before}{after}");
        let parsed = Element::parse(&text, 1)
            .ok()
            .filter(|_| text.trim_start().starts_with('<'));
        let (root, rest) = parsed.unwrap_or((Self::default().root, &text));
        let (unenclosed, rest) = split_comments(rest);
        opening.extend(unenclosed);
        let drops_text = !is_blank(without_declarations(&prolog)) || !is_blank(&rest);
        (
            Self {
                opening,
                root,
                closing,
            },
            drops_text,
        )
    }

    /// The text of a whole file, with the XML of some flames as the last children of its root.
    pub fn wrap(&self, flames: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let lines: String = flames
            .into_iter()
            .map(|flame| format!("{}\n", flame.as_ref().trim_end()))
            .collect();
        Element::lines(&self.opening) + &self.root.around(&(lines + &Element::lines(&self.closing)))
    }
}

/// Skips `<?xml …?>` and `<!DOCTYPE …>` at the start of a text.
fn without_declarations(mut text: &str) -> &str {
    while let Some((_, rest)) = text
        .trim_start()
        .strip_prefix('<')
        .and_then(|tag| tag.split_once('>'))
    {
        text = rest;
    }
    text
}

fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || c.is_control())
}
