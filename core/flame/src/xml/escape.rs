//! Spells text and names so that XML can hold them, and reads them back.

use quick_xml::escape::{escape, unescape};

/// Editors write a bare `&` into names, and then the text means itself. Blanks that XML cannot hold become spaces.
pub fn unescaped(text: &str) -> String {
    unescape(text)
        .unwrap_or(text.into())
        .replace(['\u{b}', '\u{c}'], " ")
}

pub fn escaped(text: &str) -> String {
    escape(writable(text)).replace('\r', "&#13;")
}

/// XML has no spelling for most control characters, so they become the replacement character.
pub fn writable(text: &str) -> String {
    let unwritable = |c: char| {
        c < ' ' && !matches!(c, '\t' | '\n' | '\r') || matches!(c, '\u{fffe}' | '\u{ffff}')
    };
    text.replace(unwritable, "\u{fffd}")
}

/// Spells each character that an XML name cannot hold as `_x0020_`, as SQL/XML does.
pub fn encoded_name(name: &str) -> String {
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

/// Undoes [`encoded_name`].
pub fn decoded_name(mut spelled: &str) -> String {
    let mut name = String::new();
    while let Some(first) = spelled.chars().next() {
        let (c, rest) = escape_at(spelled).unwrap_or((first, &spelled[first.len_utf8()..]));
        name.push(c);
        spelled = rest;
    }
    name
}

/// The character that an escape at the start of a text spells, and the text after the escape.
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
            let spelled = encoded_name(name);
            assert!(
                spelled
                    .chars()
                    .all(|c| c.is_ascii_alphanumeric() || c == '_')
                    && !spelled.starts_with('3')
            );
            assert_eq!(decoded_name(&spelled), name);
        }
    }
}
