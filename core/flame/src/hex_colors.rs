//! Reads palettes that are spelled in hex digits.

use crate::palette::{Color, ENTRIES};
use crate::xml::Element;
use crate::{Error, Palette, limits};

/// Reads colours with a byte for each letter of `layout`. A letter other than R, G, B and A stands for padding.
///
/// Without a `count` there are as many colours as the digits make.
pub fn read(text: &str, layout: &str, count: Option<usize>) -> Result<Vec<Color>, String> {
    let mut digits: String = text.split_whitespace().collect();
    if let Some(stray) = digits.chars().find(|c| !c.is_ascii_hexdigit()) {
        return Err(format!(
            "the palette holds {stray:?}, which is not a hex digit"
        ));
    }
    let (found, width) = (digits.len(), 2 * layout.len());
    if count.map_or(found % width != 0, |count| found / width < count) {
        digits = with_blanks_as_zeros(text);
    }
    let count = count.unwrap_or(digits.len() / width);
    if count > limits::PALETTE_ENTRIES {
        return Err(format!(
            "the palette has more entries than the limit of {}",
            limits::PALETTE_ENTRIES
        ));
    }
    let needed = count * width;
    let bytes = hex::decode(&digits)
        .ok()
        .filter(|_| digits.len() == needed)
        .ok_or_else(|| {
            format!("a palette of {count} colours takes {needed} hex digits, but there are {found}")
        })?;
    let places = ['R', 'G', 'B', 'A'].map(|channel| layout.find(channel));
    let color =
        |entry: &[u8]| places.map(|place| place.map_or(255.0, |place| f64::from(entry[place])));
    Ok(bytes.chunks(layout.len()).map(color).collect())
}

/// flam3-genome writes a byte under 16 as a blank and one digit, so the run of digits after that blank is odd.
fn with_blanks_as_zeros(text: &str) -> String {
    let mut digits = String::new();
    // The blank before the very first byte has been trimmed off.
    let mut after_blank = true;
    for piece in text.split_inclusive(char::is_whitespace) {
        let run = piece.trim_end();
        if after_blank && run.len() % 2 == 1 {
            digits.push('0');
        }
        digits += run;
        after_blank = !piece.ends_with(['\n', '\r']);
    }
    digits
}

/// Reads a `<palette number name data>` of flam3-palettes.xml.
pub fn of_listed(element: &Element) -> Result<Palette, Error> {
    let data = element
        .get("data")
        .ok_or_else(|| element.line.error("<palette> has no data"))?;
    // Fractorium's palettes may be longer than flam3's, and none is shorter.
    let count = (data.value.bytes().filter(u8::is_ascii_hexdigit).count() / 8).max(ENTRIES);
    read(&data.value, "0RGB", Some(count))
        .map(Palette)
        .map_err(|why| data.line.error(why))
}
