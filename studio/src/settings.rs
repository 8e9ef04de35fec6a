//! What the studio remembers from one start to the next.

use std::io;
use std::path::{Path, PathBuf};

use flamewright_engine::AtomicFile;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::devices::Device;

const VERSION: u32 = 1;
const RECENT: usize = 10;
const PALETTE_FILES: usize = 100;

/// Where the studio keeps its files.
#[derive(Debug, Clone)]
pub struct Folders {
    pub settings: PathBuf,
    pub recovery: PathBuf,
    /// For screenshots and exports of flames that have no file.
    pub pictures: PathBuf,
}

impl Folders {
    pub fn of_user() -> Option<Self> {
        let (own, user) = (directories::ProjectDirs::from("", "", "flamewright")?, directories::UserDirs::new()?);
        Some(Self {
            settings: own.config_dir().into(),
            recovery: own.data_local_dir().join("recovery"),
            pictures: user.picture_dir().filter(|folder| folder.is_dir()).unwrap_or(user.home_dir()).into(),
        })
    }

    pub fn within(folder: &Path) -> Self {
        Self { settings: folder.join("settings"), recovery: folder.join("recovery"), pictures: folder.into() }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The newest first.
    pub recent: Vec<PathBuf>,
    /// None takes the best.
    pub device: Option<Device>,
    /// The files of palettes that have been opened, the newest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub palettes: Vec<PathBuf>,
}

impl Settings {
    pub fn path(folders: &Folders) -> PathBuf {
        folders.settings.join("studio.json")
    }

    pub fn load(folders: &Folders) -> io::Result<Self> {
        match read_json(&Self::path(folders)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Self::default()),
            read => read,
        }
    }

    /// Leaves a file alone that it cannot read, as one from a later release.
    pub fn save(&self, folders: &Folders) -> io::Result<()> {
        Self::load(folders)?;
        write_json(&Self::path(folders), self)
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
    if let Some(path) = std::path::absolute(path).ok().filter(|path| path.to_str().is_some()) {
        list.retain(|other| *other != path);
        list.insert(0, path);
        list.truncate(most);
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

pub(crate) fn read_json<T: DeserializeOwned>(path: &Path) -> io::Result<T> {
    let Versioned { version, content } = serde_json::from_str(&encoding_rs::UTF_8.decode(&std::fs::read(path)?).0)?;
    if version == VERSION {
        Ok(content)
    } else {
        Err(io::Error::other(format!("it has version {version}, and this release reads {VERSION}")))
    }
}

pub(crate) fn write_json(path: &Path, content: &impl Serialize) -> io::Result<()> {
    path.parent().map(std::fs::create_dir_all).transpose()?;
    AtomicFile::new(path)?.write(|out| Ok(serde_json::to_writer_pretty(out, &Versioned { version: VERSION, content })?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_is_read_and_a_later_one_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let folders = Folders::within(folder.path());
        let mut settings = Settings::load(&folders).unwrap();
        ["a", "b", "a"].iter().for_each(|name| settings.remember(&folder.path().join(name)));
        settings.save(&folders).unwrap();
        assert_eq!(Settings::load(&folders).unwrap().recent, ["a", "b"].map(|name| folder.path().join(name)));

        let text =
            "\u{feff}{\"version\": 1,\r\n\"recent\": [\"a.flame\"], \"device\": {\"backend\": \"cpu\", \"index\": 0}}";
        std::fs::write(Settings::path(&folders), text).unwrap();
        assert_eq!(
            Settings::load(&folders).unwrap(),
            Settings { recent: vec!["a.flame".into()], device: Some(Device::CPU), ..Settings::default() }
        );
        std::fs::write(Settings::path(&folders), text.replace(": 1", ": 2")).unwrap();
        assert!(settings.save(&folders).unwrap_err().to_string().contains("version 2"));
    }
}
