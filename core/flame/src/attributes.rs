//! The attributes of a tag, read as loosely as JWildfire writes them, and their names as XML can hold them.

use std::collections::HashSet;

use crate::error::{Error, Line, excerpt};
use crate::limits;
use crate::xml::{Attribute, count_lines, malformed, unescaped};

/// The most words in the name of a variation.
pub const OWNER_WORDS: usize = 8;

/// Reads what follows the name of a tag that begins on `line`.
pub fn parse(tag: &str, mut rest: &str, mut line: usize) -> Result<Vec<Attribute>, Error> {
    let mut attributes: Vec<Attribute> = Vec::new();
    let mut names = HashSet::new();
    loop {
        let text = rest.trim_start();
        if text.is_empty() {
            return Ok(last_of_each(attributes));
        }
        line += count_lines(&rest[..rest.len() - text.len()]);
        let here = Line(Some(line));
        let fault = |cause| malformed(here, format!("in <{}>, {cause}", excerpt(tag)));
        let shapeless = || fault("an attribute is not of the form name=\"value\"");
        let (name, value) = text.split_once('=').ok_or_else(shapeless)?;
        let (name, value) = (name.trim_end(), value.trim_start());
        // JWildfire has parameters such as `dc_acrilic_Red Fac.`. Any other space means that a value is lost.
        let mut owners = name
            .match_indices('_')
            .take(OWNER_WORDS)
            .map(|(end, _)| &name[..end]);
        if name.is_empty()
            || name.contains(char::is_whitespace) && !owners.any(|owner| names.contains(owner))
        {
            return Err(shapeless());
        }
        names.insert(name);
        let quoted = ['"', '\'']
            .into_iter()
            .find_map(|quote| value.strip_prefix(quote)?.split_once(quote));
        let (value, after) = quoted.ok_or_else(|| fault("a value is not in straight quotes"))?;
        // Editors write a title as it was typed. Elsewhere this is the mark of a damaged file.
        if name.contains('<')
            || value.contains('<') && (name != "name" || value.contains(['\n', '=']))
        {
            return Err(malformed(here, format!("a `<` inside `{}`", excerpt(name))));
        }
        if attributes.len() == limits::ATTRIBUTES {
            return Err(here.error(format!(
                "an element has more than {} attributes",
                limits::ATTRIBUTES
            )));
        }
        attributes.push(Attribute {
            name: decoded(name),
            value: unescaped(value),
            line: here,
        });
        line += count_lines(&text[..text.len() - after.len()]);
        rest = after;
    }
}

/// XML cannot hold a name twice, so what is kept for writing must be what reading goes by.
fn last_of_each(attributes: Vec<Attribute>) -> Vec<Attribute> {
    let mut later = HashSet::new();
    let mut is_last: Vec<_> = attributes
        .iter()
        .rev()
        .map(|attribute| later.insert(&attribute.name))
        .collect();
    attributes
        .into_iter()
        .filter(|_| is_last.pop() == Some(true))
        .collect()
}

/// Spells each character that an XML name cannot hold as `_x0020_`, as SQL/XML does.
pub fn encoded(name: &str) -> String {
    let mut spelled = String::new();
    for (at, c) in name.char_indices() {
        let inner =
            c.is_ascii_digit() || matches!(c, '-' | '.') || c == ':' && name.starts_with("xml");
        if c.is_ascii_alphabetic()
            || c == '_' && escape_at(&name[at..]).is_none()
            || inner && at > 0
        {
            spelled.push(c);
        } else {
            spelled += &format!("_x{:04X}_", u32::from(c));
        }
    }
    spelled
}

pub fn decoded(mut spelled: &str) -> String {
    let mut name = String::new();
    while let Some(first) = spelled.chars().next() {
        let (c, rest) = escape_at(spelled).unwrap_or((first, &spelled[first.len_utf8()..]));
        name.push(c);
        spelled = rest;
    }
    name
}

/// The character that the start of a text spells, and what follows it.
fn escape_at(text: &str) -> Option<(char, &str)> {
    let text = text.strip_prefix("_x")?;
    let digits = text
        .bytes()
        .take(6)
        .take_while(u8::is_ascii_hexdigit)
        .count();
    let rest = text[digits..].strip_prefix('_').filter(|_| digits >= 4)?;
    Some((
        char::from_u32(u32::from_str_radix(&text[..digits], 16).ok()?)?,
        rest,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_survives_its_spelling() {
        for name in [
            "julian_power",
            "3d",
            "a b&c/d|e#1#",
            "größe😀",
            "wave_x0041_",
            "_x",
            "a:b",
        ] {
            let spelled = encoded(name);
            assert!(
                spelled
                    .chars()
                    .all(|c| c.is_ascii_alphanumeric() || c == '_')
                    && !spelled.starts_with('3')
            );
            assert_eq!(decoded(&spelled), name);
        }
    }
}
