//! A copy of unsaved work, which outlives a crash.
//!
//! Each running studio holds a lock on `NAME.lock` and keeps its copy in `NAME.json`. The system drops the lock when
//! the process ends, so a copy whose lock can be taken was left behind.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use flamewright_output::stored::Stored;
use serde::{Deserialize, Serialize};

use crate::album::{Album, Snapshot};
use crate::task::{Wake, Worker};

/// Four times the largest file of flames that can be opened.
const FILE: Stored = Stored {
    version: 1,
    most_mebibytes: 1024,
};

#[derive(Serialize, Deserialize)]
struct Kept {
    path: Option<PathBuf>,
    current: usize,
    xml: String,
}

/// The place of one copy, and the lock on it.
#[derive(Debug)]
struct Slot {
    copy: PathBuf,
    _lock: File,
}

impl Slot {
    fn take(copy: PathBuf) -> io::Result<Self> {
        let lock = File::options()
            .create(true)
            .append(true)
            .open(copy.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { copy, _lock: lock })
    }

    fn remove(self) {
        let _ = std::fs::remove_file(&self.copy)
            .and_then(|()| std::fs::remove_file(self.copy.with_extension("lock")));
    }
}

/// Work that a studio left behind. It stays on disk until it is discarded or another studio has taken it over.
#[derive(Debug)]
pub struct Orphan {
    pub album: Album,
    slot: Slot,
}

impl Orphan {
    /// The newest that can be read.
    pub fn find(folder: &Path) -> Option<Self> {
        let entries = folder
            .read_dir()
            .ok()?
            .filter_map(|entry| Some(entry.ok()?.path()));
        let mut copies: Vec<_> = entries
            .filter(|path| {
                path.extension()
                    .is_some_and(|extension| extension == "json")
            })
            .collect();
        copies.sort_by_key(|path| path.metadata().and_then(|data| data.modified()).ok());
        copies.into_iter().rev().find_map(|copy| {
            let slot = Slot::take(copy).ok()?;
            let kept: Kept = FILE.read(&slot.copy).ok()?;
            let mut album = Album::new(&kept.xml.parse().ok()?, kept.path).unsaved();
            album.select(kept.current);
            Some(Self { album, slot })
        })
    }

    pub fn discard(self) {
        self.slot.remove();
    }
}

#[derive(Default)]
struct State {
    /// What the copy should become. The inner None removes it.
    next: Option<Option<(Snapshot, Option<PathBuf>)>>,
    /// A place to use from now on, which already holds a copy.
    adopted: Option<Slot>,
    busy: bool,
    error: Option<String>,
}

pub struct Recovery {
    worker: Worker<State>,
    /// The revision of the copy.
    kept: Option<u64>,
}

impl Recovery {
    pub fn new(folder: PathBuf, wake: &Wake) -> Self {
        let worker = Worker::spawn(State::default(), wake, move |shared| {
            let mut slot: Option<Slot> = None;
            let take = |state: &mut State| {
                state.busy = state.next.is_some();
                Some((state.next.take()?, state.adopted.take()))
            };
            while let Some((next, adopted)) = shared.wait(take) {
                if next.is_none() || adopted.is_some() {
                    std::mem::replace(&mut slot, adopted)
                        .into_iter()
                        .for_each(Slot::remove);
                }
                let Some((snapshot, path)) = next else {
                    slot.take().into_iter().for_each(Slot::remove);
                    continue;
                };
                let write = || {
                    std::fs::create_dir_all(&folder)?;
                    let fresh =
                        || Slot::take(folder.join(format!("{:016x}.json", fastrand::u64(..))));
                    let held = slot.take().map_or_else(fresh, Ok)?;
                    let path = path.filter(|path| path.to_str().is_some());
                    FILE.write(
                        &slot.insert(held).copy,
                        &Kept {
                            path,
                            current: snapshot.current,
                            xml: snapshot.to_xml(),
                        },
                    )
                };
                if let Err(error) = write() {
                    shared.publish(|state| {
                        state.error = Some(format!(
                            "No copy for recovery can be kept in {}: {error}",
                            folder.display()
                        ))
                    });
                }
            }
        });
        Self { worker, kept: None }
    }

    /// Takes an orphan's copy over as its own, and gives its work.
    pub fn adopt(&mut self, orphan: Orphan) -> Album {
        self.worker.with(|state| state.adopted = Some(orphan.slot));
        self.keep(&orphan.album);
        orphan.album
    }

    /// Brings the copy up to date in the background, or removes it if nothing is unsaved.
    pub fn keep(&mut self, album: &Album) {
        let wanted = album.is_modified().then(|| album.now().revision);
        if std::mem::replace(&mut self.kept, wanted) != wanted {
            self.worker.with(|state| {
                state.next = Some(wanted.map(|_| (album.now().clone(), album.path.clone())))
            });
        }
    }

    /// Removes the copy, for a user who has chosen to leave without it.
    pub fn forget(&mut self) {
        self.kept = None;
        self.worker.with(|state| state.next = Some(None));
    }

    pub fn take_error(&self) -> Option<String> {
        self.worker.with(|state| state.error.take())
    }
}

impl Drop for Recovery {
    /// What was asked for last is carried out.
    fn drop(&mut self) {
        for _ in 0..2000 {
            if self
                .worker
                .with(|state| state.next.is_none() && !state.busy)
            {
                break;
            }
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::testing::until;

    #[test]
    fn work_is_found_only_once_its_studio_is_gone_and_until_it_is_saved() {
        let folder = tempfile::tempdir().unwrap();
        let (place, wake) = (folder.path().join("recovery"), Arc::new(|| ()) as Wake);
        let files = || place.read_dir().map_or(0, Iterator::count);
        let mut album = Album::built_in();
        album.select(2);
        album.edit(|flame| flame.name = "precious".into());
        let mut first = Recovery::new(place.clone(), &wake);
        first.keep(&album);
        until(|| {
            first
                .worker
                .with(|state| state.next.is_none() && !state.busy)
                .then_some(())
        });
        assert!(files() == 2 && Orphan::find(&place).is_none());
        drop(first);

        // Looking at it and leaving it for later loses nothing.
        assert!(Orphan::find(&place).is_some());
        let mut second = Recovery::new(place.clone(), &wake);
        let mut found = second.adopt(Orphan::find(&place).unwrap());
        assert!(
            found.is_modified()
                && found.page().name() == "precious"
                && found.now().to_xml() == album.now().to_xml()
        );
        found.save(&folder.path().join("saved.flame")).unwrap();
        second.keep(&found);
        drop(second);
        assert_eq!(files(), 0);
    }

    #[test]
    fn version_1_is_read() {
        let folder = tempfile::tempdir().unwrap();
        let text = r#"{"version": 1, "path": "a.flame", "current": 1, "xml": "<flame name='a'></flame><flame name='b'></flame>"}"#;
        std::fs::write(folder.path().join("0.json"), text).unwrap();
        let album = Orphan::find(folder.path()).unwrap().album;
        assert_eq!(
            (album.page().name(), album.path.as_deref()),
            ("b", Some(Path::new("a.flame")))
        );
    }
}
