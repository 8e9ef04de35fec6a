//! Reads a palette in each of the ways in which a flame can give one.

use crate::library::Library;
use crate::palette::{Color, ENTRIES};
use crate::xml::{Attribute, Element};
use crate::{Error, Palette, hex_colors, limits};

/// The palette that `<flame palette="n" hue="h">` names. It replaces any that the flame's children give.
pub fn numbered(flame: &Element, library: &Library) -> Result<Option<Palette>, Error> {
    match flame.get("palette") {
        Some(number) if number.whole::<i64>()? != -1 => {
            from_library(number, flame.get("hue"), library).map(Some)
        }
        _ => Ok(None),
    }
}

fn from_library(
    number: &Attribute,
    hue: Option<&Attribute>,
    library: &Library,
) -> Result<Palette, Error> {
    let palette = library
        .palette(number.whole()?)
        .map_err(|why| number.line.error(why))?;
    Ok(palette.with_hue_turned(hue.map_or(Ok(0.0), Attribute::real)?))
}

/// The entries that a flame's children have set so far.
pub struct Entries(Vec<Option<Color>>);

impl Default for Entries {
    fn default() -> Self {
        Self(vec![None; ENTRIES])
    }
}

impl Entries {
    /// Reads `<color index rgb>`. As in flam3, an alpha counts only in the last attribute, and scales the colour.
    pub fn read_color(&mut self, element: &Element) -> Result<(), Error> {
        let index = element
            .get("index")
            .ok_or_else(|| element.line.error("<color> has no index"))?;
        let (mut rgb, mut alpha) = (None, 255.0);
        for attribute in &element.attributes {
            alpha = 255.0;
            match attribute.name.to_ascii_lowercase().as_str() {
                "rgb" => rgb = Some(attribute.reals()?),
                "rgba" => {
                    let [r, g, b, a] = attribute.reals()?;
                    (rgb, alpha) = (Some([r, g, b]), a);
                }
                "a" => alpha = attribute.real()?,
                _ => {}
            }
        }
        let rgb = rgb.ok_or_else(|| element.line.error("<color> has neither rgb nor rgba"))?;
        let [r, g, b] = rgb.map(|channel| channel * (alpha / 255.0));
        let entry = self
            .0
            .get_mut(index.whole::<usize>()?)
            .ok_or_else(|| index.error("entries run from 0 to 255"))?;
        *entry = Some([r, g, b, alpha]);
        Ok(())
    }

    /// Reads `<colors count data>`.
    pub fn read_colors(&mut self, element: &Element) -> Result<(), Error> {
        let data = element
            .get("data")
            .ok_or_else(|| element.line.error("<colors> has no data"))?;
        self.read_hex(element, &data.value, "0RGB")
    }

    /// Reads `<palette count format>` with hex text, or `<palette index0 hue0 index1 hue1 blend>`.
    pub fn read_palette(&mut self, element: &Element, library: &Library) -> Result<(), Error> {
        if element.get("index0").or(element.get("index1")).is_none() {
            let format = element.get("format");
            return match format.map(|format| (format, format.value.trim().to_ascii_uppercase())) {
                None => self.read_hex(element, &element.text, "RGB"),
                Some((_, layout)) if layout == "RGB" || layout == "RGBA" => {
                    self.read_hex(element, &element.text, &layout)
                }
                Some((format, _)) => Err(format.error("the format is RGB or RGBA")),
            };
        }
        let side = |index, hue| {
            let number = element
                .get(index)
                .ok_or_else(|| element.line.error(format!("<palette> has no {index}")))?;
            from_library(number, element.get(hue), library)
        };
        let share = element.get("blend").map_or(Ok(0.5), Attribute::real)?;
        self.set(
            side("index0", "hue0")?
                .blended(&side("index1", "hue1")?, share)
                .0,
        );
        Ok(())
    }

    /// Reads `<long_palette count>`, whose children give all entries of a palette that is too long for flam3.
    pub fn read_long(&mut self, element: &Element, library: &Library) -> Result<(), Error> {
        let count = element.get("count").map_or(Ok(ENTRIES), Attribute::whole)?;
        self.0 = vec![None; count.clamp(ENTRIES, limits::PALETTE_ENTRIES)];
        let read = |child: &Element| {
            if child.is("color") {
                self.read_color(child)
            } else {
                self.read_palette(child, library)
            }
        };
        element
            .children
            .iter()
            .filter(|child| !child.is_comment())
            .try_for_each(read)
    }

    fn read_hex(&mut self, element: &Element, text: &str, layout: &str) -> Result<(), Error> {
        let count = element.get("count").map(Attribute::whole).transpose()?;
        self.set(hex_colors::read(text, layout, count).map_err(|why| element.line.error(why))?);
        Ok(())
    }

    fn set(&mut self, colors: Vec<Color>) {
        self.0.splice(
            ..colors.len().min(self.0.len()),
            colors.into_iter().map(Some),
        );
    }

    /// The palette, with its gaps filled and its values brought within range.
    pub fn finish(mut self, warnings: &mut Vec<String>) -> Palette {
        let mut excess: f64 = 0.0;
        for channel in self.0.iter_mut().flatten().flatten() {
            let clamped = channel.clamp(0.0, 255.0);
            excess = excess.max((*channel - clamped).abs());
            *channel = clamped;
        }
        // Programs that blend palettes overshoot by a rounding error.
        if excess > 1.0 {
            warnings.push("palette values outside 0 to 255 were clamped".into());
        }
        Palette::with_gaps_filled(&self.0)
    }
}
