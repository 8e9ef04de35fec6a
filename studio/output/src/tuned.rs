//! The file that keeps the fastest tuning of each backend, device and driver.

use std::path::PathBuf;

use flamewright_auto::BackendKind;
use flamewright_engine::gpu::Tuning;
use flamewright_engine::{Backend, DeviceInfo};
use serde::{Deserialize, Serialize};

use crate::stored::Stored;

const FILE: Stored = Stored {
    version: 1,
    most_mebibytes: 64,
};

#[derive(Debug, thiserror::Error)]
#[error("{path}: {reason}")]
pub struct Error {
    path: PathBuf,
    reason: String,
}

#[derive(Debug, Default, Serialize, Deserialize)]
struct Content {
    devices: Vec<Entry>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Entry {
    backend: BackendKind,
    device: String,
    driver: String,
    tuning: Tuning,
}

impl Entry {
    fn is_for(&self, kind: BackendKind, device: &DeviceInfo) -> bool {
        (self.backend, &self.device, &self.driver) == (kind, &device.name, &device.driver)
    }
}

#[derive(Debug)]
pub struct Store {
    pub path: PathBuf,
}

impl Store {
    /// The file in the user's settings folder. `None` if the user has no home folder.
    pub fn of_user() -> Option<Self> {
        let folders = flamewright_flame::own_folders()?;
        Some(Self {
            path: folders.config_dir().join("tuning.json"),
        })
    }

    pub fn get(&self, kind: BackendKind, device: &DeviceInfo) -> Result<Option<Tuning>, Error> {
        Ok(self
            .read()?
            .devices
            .iter()
            .find(|entry| entry.is_for(kind, device))
            .map(|entry| entry.tuning))
    }

    /// Replaces one device's tuning and keeps the others. A file that cannot be read is left alone.
    pub fn put(&self, kind: BackendKind, device: &DeviceInfo, tuning: Tuning) -> Result<(), Error> {
        let mut content = self.read()?;
        content.devices.retain(|entry| !entry.is_for(kind, device));
        content.devices.push(Entry {
            backend: kind,
            device: device.name.clone(),
            driver: device.driver.clone(),
            tuning,
        });
        FILE.write(&self.path, &content)
            .map_err(|error| self.error(error))
    }

    fn read(&self) -> Result<Content, Error> {
        FILE.read_or_default(&self.path)
            .map_err(|error| self.error(error))
    }

    fn error(&self, reason: impl ToString) -> Error {
        Error {
            path: self.path.clone(),
            reason: reason.to_string(),
        }
    }
}

/// Gives a GPU the tuning that is stored for it, if there is one.
pub fn apply_tuning(kind: BackendKind, backend: &mut dyn Backend) -> Result<(), Error> {
    let device = backend.device().clone();
    if let Some((tuning, store)) = backend.tuning().zip(Store::of_user()) {
        match store.get(kind, &device)? {
            Some(stored) => {
                log::info!(
                    "{} takes its tuning from {}: {stored}",
                    device.name,
                    store.path.display()
                );
                *tuning = stored;
            }
            None => log::debug!("{} has no stored tuning", device.name),
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use flamewright_engine::gpu::Method;

    use super::*;

    fn device(driver: &str) -> DeviceInfo {
        DeviceInfo {
            index: 0,
            name: "A \"GPU\"".into(),
            driver: driver.into(),
            gpu: true,
            memory: None,
        }
    }

    #[test]
    fn a_tuning_belongs_to_one_backend_device_and_driver() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store {
            path: folder.path().join("new/tuning.json"),
        };
        let tuning = |block| Tuning {
            block,
            ..Tuning::default()
        };
        for (driver, block) in [("1", 256), ("2", 512), ("1", 1024)] {
            store
                .put(BackendKind::Cuda, &device(driver), tuning(block))
                .unwrap();
        }
        let found = [
            (BackendKind::Cuda, "1"),
            (BackendKind::Cuda, "2"),
            (BackendKind::Cuda, "3"),
            (BackendKind::Wgpu, "1"),
        ]
        .map(|(kind, driver)| store.get(kind, &device(driver)).unwrap());
        assert_eq!(found, [Some(tuning(1024)), Some(tuning(512)), None, None]);
    }

    #[test]
    fn version_1_is_read_as_an_editor_saves_it_and_other_files_are_left_alone() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let store = Store {
            path: file.path().into(),
        };
        let text = r#"{"version": 1, "devices": [{"backend": "wgpu", "device": "A \"GPU\"", "driver": "1",
            "tuning": {"block": 512, "grid": 96, "batch_ms": 10, "method": "deferred"}}]}"#;
        std::fs::write(&store.path, format!("\u{feff}{text}\r\n")).unwrap();
        let tuning = Tuning {
            block: 512,
            grid: Some(96),
            batch_ms: 10,
            method: Method::Deferred,
        };
        assert_eq!(
            store.get(BackendKind::Wgpu, &device("1")).unwrap(),
            Some(tuning)
        );

        for (other, cause) in [
            (&text[..100], "line 2"),
            (&text.replace(": 1,", ": 2,"), "version 2"),
        ] {
            std::fs::write(&store.path, other).unwrap();
            assert!(
                store
                    .put(BackendKind::Cuda, &device("1"), tuning)
                    .unwrap_err()
                    .to_string()
                    .contains(cause)
            );
            assert_eq!(std::fs::read_to_string(&store.path).unwrap(), other);
        }
    }
}
