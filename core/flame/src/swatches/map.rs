//! Fractint's colour maps: a line of red, green and blue for each entry, which any text may follow.

use crate::error::{Line, excerpt};
use crate::palette::{Color, ENTRIES};
use crate::{Error, Palette, limits};

/// Reads a colour map. The result is none if no line is an entry.
pub fn read(text: &str) -> Option<Result<Palette, Error>> {
    let entries = || {
        (1..)
            .zip(text.lines())
            .filter_map(|(line, text)| entry(Line(Some(line)), text))
    };
    if !entries().any(|entry| entry.is_ok()) {
        return None;
    }
    Some(
        entries()
            .take(limits::PALETTE_ENTRIES + 1)
            .collect::<Result<Vec<_>, _>>()
            .and_then(|colors| match colors.len() {
                ..ENTRIES => Ok(Palette::through(&colors)),
                ENTRIES..=limits::PALETTE_ENTRIES => Ok(Palette(colors)),
                _ => Err(Error::new(format!(
                    "the map has more entries than the limit of {}",
                    limits::PALETTE_ENTRIES
                ))),
            }),
    )
}

/// Reads a line, or gives none for a comment or a heading. A line that is mostly numbers is an entry, though it may be a broken one.
fn entry(line: Line, text: &str) -> Option<Result<Color, Error>> {
    if text.trim_start().starts_with(['#', ';', '/']) {
        return None;
    }
    let words = text.split(|c: char| c.is_whitespace() || c.is_control() || matches!(c, ',' | ';'));
    let levels: Vec<_> = words
        .filter(|word| !word.is_empty())
        .take(3)
        .map(|word| word.parse::<f64>().ok())
        .collect();
    if 2 * levels.iter().flatten().count() <= levels.len() {
        return None;
    }
    let level = |channel: usize| {
        levels
            .get(channel)
            .copied()
            .flatten()
            // Some collections were scaled to 256 by mistake.
            .filter(|level| level.fract() == 0.0 && (0.0..=256.0).contains(level))
            .map(|level| level.min(255.0))
    };
    Some(match [0, 1, 2].map(level) {
        [Some(r), Some(g), Some(b)] => Ok([r, g, b, 255.0]),
        _ => Err(line.error(format!(
            "`{}` is not three whole numbers from 0 to 255",
            excerpt(text.trim())
        ))),
    })
}
