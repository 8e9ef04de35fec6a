//! Reads the attributes of a tag, as loosely as JWildfire writes them.

use std::collections::HashSet;

use super::escape::{decoded_name, unescaped};
use super::tree::Attribute;
use crate::error::{Error, Line, excerpt};
use crate::limits;
use crate::text::count_lines;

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
        // Editors write a title as it was typed. Anywhere else, a `<` shows that the file is damaged.
        if name.contains('<')
            || value.contains('<') && (name != "name" || value.contains(['\n', '=']))
        {
            return Err(malformed(here, format!("a `<` inside `{}`", excerpt(name))));
        }
        if attributes.len() == limits::ATTRIBUTES {
            return Err(here.too_many("an element", "attributes", limits::ATTRIBUTES));
        }
        attributes.push(Attribute {
            name: decoded_name(name),
            value: unescaped(value),
            line: here,
        });
        line += count_lines(&text[..text.len() - after.len()]);
        rest = after;
    }
}

/// Keeps the last attribute of each name. That one counts when reading, and XML cannot hold the others.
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

pub fn malformed(line: Line, cause: impl std::fmt::Display) -> Error {
    line.error(format!("malformed XML: {cause}"))
}
