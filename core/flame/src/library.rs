//! Numbered palettes, from the user's own copy of flam3-palettes.xml.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::document::read_text;
use crate::read::hex_colors;
use crate::xml::{Element, count_lines};
use crate::{Error, Palette, Swatch};

const FILE_NAME: &str = "flam3-palettes.xml";
/// flam3's own name for the setting.
const VARIABLE: &str = "flam3_palettes";

/// Where to look, and what was found there. The file is read when a flame first asks for a number.
#[derive(Debug)]
pub struct Library {
    places: Vec<PathBuf>,
    found: OnceCell<Result<Shelf, String>>,
}

#[derive(Debug)]
struct Shelf {
    path: PathBuf,
    palettes: HashMap<i64, Element>,
}

impl Library {
    /// The file that the environment names, or else the first found beside the flames, in the user's settings or
    /// where flam3 installs it.
    pub fn beside(flames: Option<&Path>) -> Self {
        let places = match std::env::var_os(VARIABLE).filter(|path| !path.is_empty()) {
            Some(path) => vec![path.into()],
            None => {
                let settings = crate::own_folders();
                let own = [
                    flames.and_then(Path::parent),
                    settings.as_ref().map(|folders| folders.config_dir()),
                ];
                let installed = [
                    "/usr/share/flam3",
                    "/usr/local/share/flam3",
                    "/opt/homebrew/share/flam3",
                ];
                own.into_iter()
                    .flatten()
                    .chain(installed.map(Path::new))
                    .map(|folder| folder.join(FILE_NAME))
                    .collect()
            }
        };
        Self {
            places,
            found: OnceCell::new(),
        }
    }

    pub fn palette(&self, number: i64) -> Result<Palette, String> {
        let found = self.found.get_or_init(|| self.load());
        let Shelf { path, palettes } = found
            .as_ref()
            .map_err(|why| format!("palette {number} is needed, but {why}"))?;
        let element = palettes
            .get(&number)
            .ok_or_else(|| format!("{} has no palette {number}", path.display()))?;
        colors(element).map_err(|error| format!("{}: {error}", path.display()))
    }

    pub fn path(&self) -> Option<&PathBuf> {
        self.places.iter().find(|path| path.exists())
    }

    fn load(&self) -> Result<Shelf, String> {
        let Some(path) = self.path() else {
            let places: Vec<_> = self
                .places
                .iter()
                .map(|path| path.display().to_string())
                .collect();
            return Err(format!(
                "{FILE_NAME} was not found (looked for {}); install flam3's palettes, put the file beside the flame, \
                 or set {VARIABLE} to its path",
                places.join(", ")
            ));
        };
        let root = read_text(path).and_then(|text| root(&text));
        let root =
            root.map_err(|error: Error| format!("{} cannot be read: {error}", path.display()))?;
        // Reversed, so that the first of two palettes with one number stays.
        let numbered = root
            .children
            .into_iter()
            .rev()
            .filter_map(|element| Some((number(&element)?, element)));
        Ok(Shelf {
            path: path.clone(),
            palettes: numbered.collect(),
        })
    }
}

/// All the palettes of a file in this format.
pub fn swatches(text: &str) -> Result<impl Iterator<Item = Swatch>, Error> {
    let root = root(text)?;
    let elements = if root.get("data").is_some() {
        vec![root]
    } else {
        root.children
    };
    let palettes = elements
        .into_iter()
        .filter(|element| element.name.eq_ignore_ascii_case("palette"));
    Ok((0..).zip(palettes).map(|(place, element)| Swatch {
        number: number(&element).unwrap_or(place),
        name: element
            .get("name")
            .map(|name| name.value.clone())
            .unwrap_or_default(),
        palette: colors(&element),
    }))
}

/// Text above the palettes is passed over.
fn root(text: &str) -> Result<Element, Error> {
    let start = text.to_ascii_lowercase().find("<palettes").unwrap_or(0);
    Element::parse(&text[start..], 1 + count_lines(&text[..start]))
}

fn number(element: &Element) -> Option<i64> {
    element.get("number")?.value.trim().parse().ok()
}

fn colors(element: &Element) -> Result<Palette, Error> {
    let data = element
        .get("data")
        .ok_or_else(|| element.line.error("<palette> has no data"))?;
    // Fractorium's palettes may be longer than flam3's, and none is shorter.
    let count =
        (data.value.bytes().filter(u8::is_ascii_hexdigit).count() / 8).max(crate::palette::ENTRIES);
    hex_colors(&data.value, "0RGB", Some(count))
        .map(Palette)
        .map_err(|why| data.line.error(why))
}
