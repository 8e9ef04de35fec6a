//! Writes palettes as Ultra Fractal's gradients and as Fractint's colour maps.

use std::fmt::Write;

use super::gradient::PLACES;
use crate::Palette;
use crate::palette::ENTRIES;

/// Names are cut to this many letters.
const LONGEST_NAME: usize = 80;

impl Palette {
    /// The palette as one gradient of a .ugr or .gradient file. A file may hold several, one after another.
    ///
    /// Letters of the name that would end the gradient or its title become `_`.
    pub fn to_gradient(&self, name: &str) -> String {
        let spelled = |is_allowed: fn(char) -> bool| -> String {
            let name = Some(name.trim()).filter(|name| !name.is_empty());
            let letters = name.unwrap_or("palette").chars().take(LONGEST_NAME);
            letters
                .map(|c| if is_allowed(c) { c } else { '_' })
                .collect()
        };
        let entry_name = spelled(|c| c.is_ascii_alphanumeric() || c == '-');
        let title = spelled(|c| !c.is_control() && !"\"{}<=\\".contains(c));
        let mut text = format!("{entry_name} {{\ngradient:\n title=\"{title}\" smooth=no\n");
        for (entry, [r, g, b]) in self.exchanged_colors().enumerate() {
            let place = (entry as f64 * (PLACES - 1) as f64 / (ENTRIES - 1) as f64).round();
            let color = u32::from_le_bytes([r, g, b, 0]);
            let _ = writeln!(text, " index={place} color={color}");
        }
        text + "}\n"
    }

    /// The palette as a .map file.
    pub fn to_map(&self) -> String {
        let line = |[r, g, b]: [u8; 3]| format!("{r:3} {g:3} {b:3}\n");
        self.exchanged_colors().map(line).collect()
    }

    /// The 256 opaque colours that other programs expect. A longer palette is sampled evenly.
    fn exchanged_colors(&self) -> impl Iterator<Item = [u8; 3]> {
        let colors = (0..ENTRIES).filter_map(|entry| self.0.get(entry * self.0.len() / ENTRIES));
        colors.map(|color| [0, 1, 2].map(|channel| color[channel].round() as u8))
    }
}
