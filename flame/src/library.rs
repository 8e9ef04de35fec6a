//! Numbered palettes, from the user's own copy of flam3-palettes.xml.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::document::read_text;
use crate::read::hex_colors;
use crate::xml::Element;
use crate::{Error, Palette};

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
                let settings = directories::ProjectDirs::from("", "", "flamewright");
                let own = [flames.and_then(Path::parent), settings.as_ref().map(|folders| folders.config_dir())];
                let installed = ["/usr/share/flam3", "/usr/local/share/flam3", "/opt/homebrew/share/flam3"];
                own.into_iter().flatten().chain(installed.map(Path::new)).map(|folder| folder.join(FILE_NAME)).collect()
            }
        };
        Self { places, found: OnceCell::new() }
    }

    pub fn palette(&self, number: i64) -> Result<Palette, String> {
        let found = self.found.get_or_init(|| self.load());
        let Shelf { path, palettes } =
            found.as_ref().map_err(|why| format!("palette {number} is needed, but {why}"))?;
        let data = palettes.get(&number).and_then(|element| element.get("data"));
        let data = data.ok_or_else(|| format!("{} has no palette {number}", path.display()))?;
        let colors = hex_colors(&data.value, "0RGB", Some(crate::palette::ENTRIES));
        colors.map(Palette).map_err(|why| format!("{}: {}", path.display(), data.line.error(why)))
    }

    fn load(&self) -> Result<Shelf, String> {
        let Some(path) = self.places.iter().find(|path| path.exists()) else {
            let places: Vec<_> = self.places.iter().map(|path| path.display().to_string()).collect();
            return Err(format!(
                "{FILE_NAME} was not found (looked for {}); install flam3's palettes, put the file beside the flame, \
                 or set {VARIABLE} to its path",
                places.join(", ")
            ));
        };
        let root = read_text(path).and_then(|text| Element::parse(&text, 1));
        let root = root.map_err(|error: Error| format!("{} cannot be read: {error}", path.display()))?;
        // Reversed, so that the first of two palettes with one number stays.
        let numbered = root.children.into_iter().rev().filter_map(|element| {
            let number = element.get("number")?.value.trim().parse().ok()?;
            Some((number, element))
        });
        Ok(Shelf { path: path.clone(), palettes: numbered.collect() })
    }
}
