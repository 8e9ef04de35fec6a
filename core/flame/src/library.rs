//! The files that a flame may refer to: the user's copy of flam3-palettes.xml, and the folders of images.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use crate::text::{count_lines, read_text};
use crate::xml::Element;
use crate::{Error, Palette, hex_colors, own_folders};

const FILE_NAME: &str = "flam3-palettes.xml";
/// The environment variable that holds the file's path. flam3 reads the same one.
const VARIABLE: &str = "flam3_palettes";
const INSTALLED: [&str; 3] = [
    "/usr/share/flam3",
    "/usr/local/share/flam3",
    "/opt/homebrew/share/flam3",
];

/// The places where the file may be. It is read when a flame first asks for a number. The default has no places.
#[derive(Debug, Default)]
pub struct Library {
    places: Vec<PathBuf>,
    image_folders: Vec<PathBuf>,
    /// The file's palettes, or why there are none.
    palettes: OnceCell<Result<Vec<Element>, String>>,
}

impl Library {
    /// Looks where the environment says, or else beside a file of flames, in the user's settings and where flam3
    /// installs its palettes.
    pub fn beside(flames: Option<&Path>) -> Self {
        let places = match std::env::var_os(VARIABLE).filter(|path| !path.is_empty()) {
            Some(path) => vec![path.into()],
            None => {
                let settings = own_folders();
                let own = [
                    flames.and_then(Path::parent),
                    settings.as_ref().map(|folders| folders.config_dir()),
                ];
                let folders = own.into_iter().flatten().chain(INSTALLED.map(Path::new));
                folders.map(|folder| folder.join(FILE_NAME)).collect()
            }
        };
        let beside = flames.and_then(Path::parent).unwrap_or(Path::new(""));
        let own = own_folders().map(|folders| folders.config_dir().join("images"));
        Self {
            places,
            image_folders: [beside.into()].into_iter().chain(own).collect(),
            ..Self::default()
        }
    }

    /// The folders that images are looked for in.
    pub fn image_folders(&self) -> &[PathBuf] {
        &self.image_folders
    }

    /// The first of the places at which the file exists.
    pub fn path(&self) -> Option<&Path> {
        self.places
            .iter()
            .map(PathBuf::as_path)
            .find(|path| path.exists())
    }

    pub fn palette(&self, number: i64) -> Result<Palette, String> {
        let palettes = self.palettes.get_or_init(|| self.load());
        let palettes = palettes
            .as_ref()
            .map_err(|why| format!("palette {number} is needed, but {why}"))?;
        let path = || self.path().unwrap_or(FILE_NAME.as_ref()).display();
        let found = palettes
            .iter()
            .find(|palette| number_of(palette) == Some(number));
        let found = found.ok_or_else(|| format!("{} has no palette {number}", path()))?;
        hex_colors::of_listed(found).map_err(|error| format!("{}: {error}", path()))
    }

    fn load(&self) -> Result<Vec<Element>, String> {
        if self.places.is_empty() {
            return Err("numbered palettes are only looked up for a file that is opened".into());
        }
        let path = self.path().ok_or_else(|| {
            let places: Vec<_> = self.places.iter().map(|path| path.display().to_string()).collect();
            format!(
                "{FILE_NAME} was not found (looked for {}); install flam3's palettes, put the file beside the flame, \
                 or set {VARIABLE} to its path",
                places.join(", ")
            )
        })?;
        let palettes = read_text(path).and_then(|text| palettes_in(&text));
        palettes.map_err(|error| format!("{} cannot be read: {error}", path.display()))
    }
}

/// The `<palette>` elements of a text in the format of flam3-palettes.xml. Text above them is passed over.
pub fn palettes_in(text: &str) -> Result<Vec<Element>, Error> {
    let start = text.to_ascii_lowercase().find("<palettes").unwrap_or(0);
    let (root, _) = Element::parse(&text[start..], 1 + count_lines(&text[..start]))?;
    let mut elements = if root.get("data").is_some() {
        vec![root]
    } else {
        root.children
    };
    elements.retain(|element| element.is("palette"));
    Ok(elements)
}

/// The number that the file gives a palette.
pub fn number_of(palette: &Element) -> Option<i64> {
    palette.get("number")?.value.trim().parse().ok()
}
