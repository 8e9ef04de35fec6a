//! The palettes in a file of any kind that holds some.

mod gradient;
mod map;

use std::path::Path;

use crate::document::read_text;
use crate::{Document, Error, Palette, library};

/// Palettes in one file.
const MOST: usize = 20_000;

/// One palette of a file. A broken one does not block the others.
#[derive(Debug, Clone, PartialEq)]
pub struct Swatch {
    /// Its place from 0, unless the file numbers it.
    pub number: i64,
    pub name: String,
    pub palette: Result<Palette, Error>,
}

impl Swatch {
    /// At least one, from flames, gradients, a colour map or flam3's list. The content tells which, not the file's name.
    pub fn all_in(path: &Path) -> Result<Vec<Self>, Error> {
        let text = read_text(path)?.replace("\r\n", "\n").replace('\r', "\n");
        let lowered = text.to_ascii_lowercase();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let found: Vec<_> = match Document::open(path) {
            Ok(flames) => numbered((0..flames.count()).map(|index| {
                (
                    flames.name(index).unwrap_or_default(),
                    flames
                        .entry(index)
                        .and_then(|entry| own(entry.flame.layers[0].palette.clone())),
                )
            })),
            Err(_) if lowered.contains("<palette") => {
                library::swatches(&text)?.take(MOST + 1).collect()
            }
            Err(_) if lowered.contains("gradient:") => numbered(gradient::all(&text)),
            Err(_) => numbered(map::read(&text).map(|palette| (stem.into(), palette))),
        };
        match found.len() {
            0 => Err(Error::new(
                "no palette was found in it: it holds neither gradients, a colour map nor flames",
            )),
            1..=MOST => Ok(found),
            _ => Err(Error::new(format!(
                "it has more palettes than the limit of {MOST}"
            ))),
        }
    }

    /// Where the user's flam3-palettes.xml is, if there is one.
    pub fn flam3s_file() -> Option<std::path::PathBuf> {
        library::Library::beside(None).path().cloned()
    }
}

fn own(palette: Palette) -> Result<Palette, Error> {
    if palette.entries().is_empty() {
        Err(Error::new("the flame has no palette"))
    } else {
        Ok(palette)
    }
}

fn numbered(named: impl IntoIterator<Item = (String, Result<Palette, Error>)>) -> Vec<Swatch> {
    (0..)
        .zip(named)
        .take(MOST + 1)
        .map(|(number, (name, palette))| Swatch {
            number,
            name,
            palette,
        })
        .collect()
}
