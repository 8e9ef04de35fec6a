//! Takes a flame's name and variations from its XML. That is several times faster than reading the flame.

use std::collections::{BTreeSet, HashMap};

use flamewright_flame::Catalog;
use quick_xml::escape::unescape;
use quick_xml::events::Event;

pub struct Skimmer<'a> {
    catalog: &'a Catalog,
    /// The variation, if any, whose weight each attribute of an xform is.
    variations: HashMap<String, Option<&'static str>>,
}

impl<'a> Skimmer<'a> {
    pub fn new(catalog: &'a Catalog) -> Self {
        Self {
            catalog,
            variations: HashMap::new(),
        }
    }

    /// The name of the flame in `xml` and the names of its variations, as far as the XML is well-formed.
    pub fn skim(&mut self, xml: &str) -> (String, BTreeSet<&'static str>) {
        let (mut reader, mut name, mut variations) =
            (quick_xml::Reader::from_str(xml), None, BTreeSet::new());
        loop {
            let tag = match reader.read_event() {
                Ok(Event::Start(tag) | Event::Empty(tag)) => tag,
                Ok(Event::Eof) | Err(_) => return (name.unwrap_or_default(), variations),
                Ok(_) => continue,
            };
            let mut attributes = tag.attributes();
            let mut attributes = attributes.with_checks(false).map_while(Result::ok);
            if name.is_none() {
                let title =
                    attributes.find(|attribute| attribute.key.0.eq_ignore_ascii_case("name"));
                let title = title.map(|title| title.value).unwrap_or_default();
                name = Some(unescape(&title).map_or(title.to_string(), String::from));
            } else if ["xform", "finalxform"]
                .iter()
                .any(|own| own.eq_ignore_ascii_case(tag.name().0))
            {
                let in_use =
                    attributes.filter(|attribute| attribute.value.trim().parse() != Ok(0.0));
                variations.extend(in_use.filter_map(|attribute| self.variation(attribute.key.0)));
            }
        }
    }

    fn variation(&mut self, attribute: &str) -> Option<&'static str> {
        let known = self.variations.entry(attribute.into());
        *known.or_insert_with(|| self.catalog.term(attribute, 1.0).map(|term| term.name()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_name_is_unescaped_and_only_variations_in_use_are_listed() {
        let xml = r#"<!-- a note --><FLAME Name="salt &amp; pepper"><xform name="x" weight="1" linear="0" Julian="1"
            julian_power="2"/><finalxform pre_blur="1"/><color index="0" rgb="1 2"#;
        let expected = ("salt & pepper".into(), ["julian", "pre_blur"].into());
        assert_eq!(Skimmer::new(&Catalog::default()).skim(xml), expected);
    }
}
