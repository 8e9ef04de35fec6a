//! The settings that the window remembers from one start to the next.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use flamewright_auto::DeviceId;
use flamewright_output::encode::Embed;
use flamewright_output::stored::Stored;
use serde::{Deserialize, Serialize};

const FILE: Stored = Stored {
    version: 1,
    most_mebibytes: 64,
};
/// The most files that the list of recent flames, and the list of palette files, remember.
const RECENT: usize = 10;
const PALETTE_FILES: usize = 100;

/// The folders in which the window keeps its files.
#[derive(Debug, Clone)]
pub struct Folders {
    pub settings: PathBuf,
    pub recovery: PathBuf,
    /// The cache of the library's thumbnails.
    pub thumbnails: PathBuf,
    /// Screenshots go here, and so do exports of flames that have no file.
    pub pictures: PathBuf,
}

impl Folders {
    /// The system's usual folders, or `None` if the user has no home folder.
    pub fn of_user() -> Option<Self> {
        let (own, user) = (
            flamewright_flame::own_folders()?,
            directories::UserDirs::new()?,
        );
        Some(Self {
            settings: own.config_dir().into(),
            recovery: own.data_local_dir().join("recovery"),
            thumbnails: own.cache_dir().join("thumbnails"),
            pictures: user
                .picture_dir()
                .filter(|folder| folder.is_dir())
                .unwrap_or(user.home_dir())
                .into(),
        })
    }

    /// Folders that all lie in `folder`.
    pub fn within(folder: &Path) -> Self {
        Self {
            settings: folder.join("settings"),
            recovery: folder.join("recovery"),
            thumbnails: folder.join("thumbnails"),
            pictures: folder.into(),
        }
    }
}

/// The content of `studio.json`. The names of the fields are part of that file's format.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The flame files that have been opened or saved, the newest first.
    pub recent: Vec<PathBuf>,
    /// The device that the user has chosen. `None` means the best one.
    pub device: Option<DeviceId>,
    /// The files of palettes that have been opened, the newest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub palettes: Vec<PathBuf>,
    /// The folder that the Library view shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub library: Option<PathBuf>,
    /// Whether the user wants no flame embedded in exported pictures, frames and screenshots.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub embed_nothing: bool,
    /// Whether the window was maximised.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub maximized: bool,
    /// The names of the variations that the user has starred.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub favorite_variations: BTreeSet<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub guide: Guide,
    /// What the last export of a picture, and of a film, had in place of its flame's settings.
    #[serde(skip_serializing_if = "is_default")]
    pub picture_export: ExportChoices,
    #[serde(skip_serializing_if = "is_default")]
    pub film_export: ExportChoices,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The settings of an export. Each is `None` if the flame's own is used.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExportChoices {
    pub width: Option<u32>,
    /// Without a height, the export keeps the flame's proportions.
    pub height: Option<u32>,
    pub quality: Option<f64>,
    pub supersample: Option<u32>,
}

/// The lines over the picture that help to compose it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Guide {
    #[default]
    None,
    Center,
    Thirds,
    GoldenRatio,
    Diagonals,
}

impl Settings {
    pub fn path(folders: &Folders) -> PathBuf {
        folders.settings.join("studio.json")
    }

    pub fn load(folders: &Folders) -> io::Result<Self> {
        FILE.read_or_default(&Self::path(folders))
    }

    /// Fails without writing if the existing file cannot be read, because a later release may have written it.
    pub fn save(&self, folders: &Folders) -> io::Result<()> {
        Self::load(folders)?;
        FILE.write(&Self::path(folders), self)
    }

    pub fn embed(&self) -> Embed {
        if self.embed_nothing {
            Embed::Nothing
        } else {
            Embed::Flame
        }
    }

    pub fn remember(&mut self, path: &Path) {
        put_first(&mut self.recent, path, RECENT);
    }

    pub fn remember_palettes(&mut self, path: &Path) {
        put_first(&mut self.palettes, path, PALETTE_FILES);
    }
}

fn put_first(list: &mut Vec<PathBuf>, path: &Path, most: usize) {
    // JSON cannot hold a name that is not Unicode.
    if let Some(path) = std::path::absolute(path)
        .ok()
        .filter(|path| path.to_str().is_some())
    {
        list.retain(|other| *other != path);
        list.insert(0, path);
        list.truncate(most);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_is_read_and_a_later_one_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let folders = Folders::within(folder.path());
        let mut settings = Settings::load(&folders).unwrap();
        ["a", "b", "a"]
            .iter()
            .for_each(|name| settings.remember(&folder.path().join(name)));
        settings.save(&folders).unwrap();
        assert_eq!(
            Settings::load(&folders).unwrap().recent,
            ["a", "b"].map(|name| folder.path().join(name))
        );

        let text = "\u{feff}{\"version\": 1,\r\n\"recent\": [\"a.flame\"], \"device\": {\"backend\": \"cpu\", \"index\": 0}}";
        std::fs::write(Settings::path(&folders), text).unwrap();
        assert_eq!(
            Settings::load(&folders).unwrap(),
            Settings {
                recent: vec!["a.flame".into()],
                device: Some(DeviceId::CPU),
                ..Settings::default()
            }
        );
        std::fs::write(Settings::path(&folders), text.replace(": 1", ": 2")).unwrap();
        assert!(
            settings
                .save(&folders)
                .unwrap_err()
                .to_string()
                .contains("version 2")
        );
    }
}
