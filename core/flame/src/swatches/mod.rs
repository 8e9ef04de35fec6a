//! The palettes in a file of any kind that holds some.

mod gradient;
mod map;
mod write;

use std::path::{Path, PathBuf};

use crate::container::Contents;
use crate::error::Line;
use crate::library::{self, Library};
use crate::{Document, Error, Palette, cuburn, hex_colors, limits, scan};

/// One palette of a file. A broken one does not block the others.
#[derive(Debug, Clone, PartialEq)]
pub struct Swatch {
    /// The number that the file gives the palette, or else its place counted from 0.
    pub number: i64,
    pub name: String,
    pub palette: Result<Palette, Error>,
}

impl Swatch {
    /// Reads at least one palette from a file of flames, gradients, a colour map or flam3's list of palettes.
    ///
    /// The content tells the kind of file, and its name does not matter.
    pub fn all_in(path: &Path) -> Result<Vec<Self>, Error> {
        let found = match Contents::open(path)? {
            Contents::Text(file)
                if scan::flames(&file.text).is_empty() && cuburn::find(&file.text).is_none() =>
            {
                of_palette_file(&file.text.replace("\r\n", "\n").replace('\r', "\n"), path)?
            }
            contents => of_flames(&Document::new(
                contents,
                Some(path),
                Library::beside(Some(path)),
            )?),
        };
        match found.len() {
            0 => Err(Error::new(
                "no palette was found in it: it holds neither gradients, a colour map nor flames",
            )),
            1..=limits::PALETTES => Ok(found),
            _ => Err(Line::default().too_many("the file", "palettes", limits::PALETTES)),
        }
    }

    /// Where the user's flam3-palettes.xml is, if there is one.
    pub fn flam3s_file() -> Option<PathBuf> {
        Library::beside(None).path().map(Path::to_owned)
    }
}

fn of_flames(document: &Document) -> Vec<Swatch> {
    let palette = |index| {
        let layers = document.entry(index)?.flame.layers;
        let palette = layers
            .into_iter()
            .map(|layer| layer.palette)
            .find(|palette| !palette.entries().is_empty());
        palette.ok_or_else(|| Error::new("the flame has no palette"))
    };
    numbered(
        (0..document.count())
            .map(|index| (document.name(index).unwrap_or_default(), palette(index))),
    )
}

fn of_palette_file(text: &str, path: &Path) -> Result<Vec<Swatch>, Error> {
    let lowered = text.to_ascii_lowercase();
    Ok(if lowered.contains("<palette") {
        let palettes = (0..)
            .zip(library::palettes_in(text)?)
            .take(limits::PALETTES + 1);
        let swatches = palettes.map(|(place, element)| Swatch {
            number: library::number_of(&element).unwrap_or(place),
            name: element
                .get("name")
                .map(|name| name.value.clone())
                .unwrap_or_default(),
            palette: hex_colors::of_listed(&element),
        });
        swatches.collect()
    } else if lowered.contains("gradient:") {
        numbered(gradient::all(text))
    } else {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        numbered(map::read(text).map(|palette| (name.into(), palette)))
    })
}

/// Numbers palettes by their places, up to one more than the limit.
fn numbered(named: impl IntoIterator<Item = (String, Result<Palette, Error>)>) -> Vec<Swatch> {
    let swatches = (0..).zip(named).take(limits::PALETTES + 1);
    swatches
        .map(|(number, (name, palette))| Swatch {
            number,
            name,
            palette,
        })
        .collect()
}
