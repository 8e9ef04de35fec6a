//! The root element of a file of flames, with all in it that is not a flame.

use crate::xml::Element;

#[derive(Debug, Clone, PartialEq)]
pub struct Envelope(Element);

impl Default for Envelope {
    fn default() -> Self {
        Self(Element::new("flames"))
    }
}

impl Envelope {
    /// From a file's text with its flames cut out. Text that is not XML is dropped, because flam3 would refuse it.
    pub(crate) fn from_text(text: &str) -> Self {
        text.find('<')
            .and_then(|start| Element::parse(&text[start..], 1).ok())
            .map(Self)
            .unwrap_or_default()
    }

    /// Whether the text is one element or none, after any XML declaration.
    pub(crate) fn holds_all_of(text: &str) -> bool {
        let blank = |c: char| c.is_whitespace() || c.is_control();
        let declared = text
            .trim_start()
            .strip_prefix("<?")
            .and_then(|rest| rest.split_once("?>"));
        let rest = declared.map_or(text, |(_, rest)| rest).trim_matches(blank);
        rest.is_empty()
            || rest.starts_with('<') && rest.ends_with('>') && Element::parse(rest, 1).is_ok()
    }

    /// A whole file, with the flames as the last children of its root.
    pub fn wrap(&self, flames: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        const PLACE: &str = "flames-go-here";
        let mut root = self.0.clone();
        root.children.push(Element::new(PLACE));
        let mut text = String::new();
        root.write(&mut text, 0);
        let lines: String = flames
            .into_iter()
            .flat_map(|flame| [flame.as_ref().trim_end().to_owned(), "\n".into()])
            .collect();
        let (before, after) = text
            .rsplit_once(&format!("<{PLACE}/>"))
            .expect("an empty element is written in one piece");
        format!("{}\n{lines}{}", before.trim_end(), after.trim_start())
    }
}
