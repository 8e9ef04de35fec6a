//! Which variations each program has, and how it spells their attributes.

use std::collections::HashMap;
use std::sync::LazyLock;

use flamewright_shaders::variations;

use crate::{Catalog, Dialect, Stage};

/// Stands in the lists for a blank within a name.
const BLANK: char = '␣';

/// From our name for a variation or a parameter, in lower case, to a program's name for it.
type Spellings = HashMap<String, String>;

/// The attribute that a program has for one of ours, if it has that variation or parameter.
pub fn spelled(attribute: &str, dialect: Dialect) -> Option<String> {
    static FLAM3: LazyLock<Spellings> = LazyLock::new(|| spellings(flam3_attributes()));
    static APOPHYSIS: LazyLock<Spellings> =
        LazyLock::new(|| listed(include_str!("names/apophysis.txt")));
    static FRACTORIUM: LazyLock<Spellings> =
        LazyLock::new(|| listed(include_str!("names/fractorium.txt")));
    static JWILDFIRE: LazyLock<Spellings> =
        LazyLock::new(|| listed(include_str!("names/jwildfire.txt")));
    let (spellings, takes_prefixes) = match dialect {
        Dialect::Flam3 => (&FLAM3, false),
        Dialect::Apophysis => (&APOPHYSIS, false),
        Dialect::Fractorium => (&FRACTORIUM, true),
        Dialect::JWildfire => (&JWILDFIRE, false),
    };
    let attribute = attribute.to_ascii_lowercase();
    let (stage, bare) = Stage::of(&attribute);
    let prefixed = || {
        Some(format!(
            "{}{}",
            stage.prefix(),
            spellings.get(bare).filter(|_| takes_prefixes)?
        ))
    };
    spellings.get(&attribute).cloned().or_else(prefixed)
}

/// flam3 has the numbered variations, without their optional parameters.
fn flam3_attributes() -> impl Iterator<Item = &'static str> {
    let numbered = variations()
        .iter()
        .filter(|variation| variation.number().is_some());
    numbered.flat_map(|variation| {
        let required = variation
            .parameters
            .iter()
            .map(|parameter| !parameter.optional);
        let attributes = variation
            .spelling(Stage::Sum)
            .iter()
            .zip([true].into_iter().chain(required));
        attributes
            .filter(|&(_, required)| required)
            .map(|(name, _)| name.as_str())
    })
}

fn listed(list: &'static str) -> Spellings {
    spellings(attributes_in(list))
}

fn attributes_in(list: &'static str) -> impl Iterator<Item = &'static str> {
    list.lines()
        .filter(|line| !line.starts_with('#'))
        .flat_map(str::split_whitespace)
}

/// Our reader knows each program's spellings, so it tells which of our names each one stands for.
fn spellings(attributes: impl Iterator<Item = &'static str>) -> Spellings {
    attributes
        .filter_map(|theirs| {
            Some((
                ours(theirs)?.to_ascii_lowercase(),
                theirs.replace(BLANK, " "),
            ))
        })
        .collect()
}

fn ours(theirs: &str) -> Option<&'static str> {
    let (term, parameter) =
        Catalog::default().attribute(&theirs.to_ascii_lowercase().replace(BLANK, " "))?;
    parameter.map_or(Some(term.name()), |index| {
        Some(term.parameters().nth(index)?.0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reader_knows_every_listed_name() {
        for list in [
            include_str!("names/apophysis.txt"),
            include_str!("names/fractorium.txt"),
            include_str!("names/jwildfire.txt"),
        ] {
            let unknown: Vec<_> = attributes_in(list)
                .filter(|name| ours(name).is_none())
                .collect();
            assert_eq!(unknown, [""; 0]);
        }
    }
}
