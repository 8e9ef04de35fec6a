//! A copy of unsaved work, which outlives a crash.
//!
//! Each running window holds a lock on `NAME.lock` and keeps its copy in `NAME.json`. The system releases the lock when
//! the process ends, so a copy whose lock can be taken has been abandoned.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use flamewright_output::stored::Stored;
use serde::{Deserialize, Serialize};

use crate::document::{OpenDocument, Snapshot, modified_at};
use crate::task::{Wake, Worker};

/// A copy may be four times as large as the largest flame file that can be opened.
const FILE: Stored = Stored {
    version: 1,
    most_mebibytes: 1024,
};

/// The content of a copy. The names of the fields are part of its format.
#[derive(Serialize, Deserialize)]
struct StoredCopy {
    /// The file that Save would have written.
    path: Option<PathBuf>,
    /// The index of the flame that was being edited.
    current: usize,
    xml: String,
}

/// The path of a copy, which no other process uses while this value holds its lock.
#[derive(Debug)]
struct LockedCopy {
    path: PathBuf,
    _lock: File,
}

impl LockedCopy {
    fn lock(path: PathBuf) -> io::Result<Self> {
        // Windows cannot lock a file that is open only for appending.
        let lock = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, _lock: lock })
    }

    fn remove(self) {
        let _ = std::fs::remove_file(&self.path)
            .and_then(|()| std::fs::remove_file(self.path.with_extension("lock")));
    }
}

/// Unsaved work that an earlier run left behind. It stays on disk until it is discarded or recovered.
#[derive(Debug)]
pub struct AbandonedCopy {
    pub document: OpenDocument,
    file: LockedCopy,
}

impl AbandonedCopy {
    /// Finds the newest abandoned copy in `folder` that can be read.
    pub fn find(folder: &Path) -> Option<Self> {
        let is_copy = |path: &PathBuf| path.extension() == Some("json".as_ref());
        let mut copies: Vec<_> = crate::paths_in(folder).filter(is_copy).collect();
        copies.sort_by_key(|path| modified_at(path));
        copies.into_iter().rev().find_map(|path| {
            let file = LockedCopy::lock(path).ok()?;
            let stored: StoredCopy = FILE.read(&file.path).ok()?;
            let copied_at = modified_at(&file.path);
            let mut document =
                OpenDocument::recovered(&stored.xml.parse().ok()?, stored.path, copied_at);
            document.select(stored.current);
            Some(Self { document, file })
        })
    }

    pub fn discard(self) {
        self.file.remove();
    }
}

/// What the thread should do to the copy.
enum CopyUpdate {
    /// Store this state of the document, and the path that Save writes to.
    Write(Snapshot, Option<PathBuf>),
    Remove,
}

#[derive(Default)]
struct State {
    update: Option<CopyUpdate>,
    /// An abandoned copy that has been recovered, and that the thread should update from now on.
    recovered: Option<LockedCopy>,
    busy: bool,
    error: Option<String>,
}

impl State {
    fn is_idle(&mut self) -> bool {
        self.update.is_none() && !self.busy
    }
}

/// The thread that keeps the copy up to date.
pub struct Recovery {
    worker: Worker<State>,
    /// The document's revision that the copy holds, or `None` if there is no copy.
    copied_revision: Option<u64>,
}

impl Recovery {
    pub fn new(folder: PathBuf, wake: &Wake) -> Self {
        let worker = Worker::spawn(State::default(), wake, move |shared| {
            let mut file: Option<LockedCopy> = None;
            let take = |state: &mut State| {
                state.busy = state.update.is_some();
                Some((state.update.take()?, state.recovered.take()))
            };
            while let Some((update, recovered)) = shared.wait(take) {
                if let Some(superseded) = recovered.and_then(|recovered| file.replace(recovered)) {
                    superseded.remove();
                }
                let CopyUpdate::Write(snapshot, path) = update else {
                    file.take().into_iter().for_each(LockedCopy::remove);
                    continue;
                };
                if let Err(error) = write(&folder, &mut file, &snapshot, path) {
                    let folder = folder.display();
                    let message = format!(
                        "A recovery copy of your work cannot be written to {folder}: {error}"
                    );
                    shared.publish(|state| state.error = Some(message));
                }
            }
        });
        Self {
            worker,
            copied_revision: None,
        }
    }

    /// Returns an abandoned copy's document, and goes on using that copy for it.
    pub fn recover(&mut self, abandoned: AbandonedCopy) -> OpenDocument {
        self.worker
            .with(|state| state.recovered = Some(abandoned.file));
        self.update(&abandoned.document);
        abandoned.document
    }

    /// Brings the copy up to date in the background, or removes it if nothing is unsaved.
    pub fn update(&mut self, document: &OpenDocument) {
        let revision = document.is_modified().then(|| document.snapshot().revision);
        if std::mem::replace(&mut self.copied_revision, revision) != revision {
            let update = match revision {
                Some(_) => CopyUpdate::Write(document.snapshot().clone(), document.path.clone()),
                None => CopyUpdate::Remove,
            };
            self.worker.with(|state| state.update = Some(update));
        }
    }

    /// Removes the copy, because the user has chosen to quit without the unsaved work.
    pub fn remove_copy(&mut self) {
        self.copied_revision = None;
        self.worker
            .with(|state| state.update = Some(CopyUpdate::Remove));
    }

    /// Takes the message about a copy that could not be written.
    pub fn take_error(&self) -> Option<String> {
        self.worker.with(|state| state.error.take())
    }
}

/// Writes the copy to `file`, first choosing and locking a new one in `folder` if there is none.
fn write(
    folder: &Path,
    file: &mut Option<LockedCopy>,
    snapshot: &Snapshot,
    path: Option<PathBuf>,
) -> io::Result<()> {
    std::fs::create_dir_all(folder)?;
    let file = match file {
        Some(file) => file,
        None => file.insert(LockedCopy::lock(
            folder.join(format!("{:016x}.json", fastrand::u64(..))),
        )?),
    };
    let stored = StoredCopy {
        // JSON cannot hold a path that is not Unicode.
        path: path.filter(|path| path.to_str().is_some()),
        current: snapshot.current,
        xml: snapshot.to_xml(),
    };
    FILE.write(&file.path, &stored)
}

impl Drop for Recovery {
    /// Waits up to ten seconds for the thread to carry out the last update.
    fn drop(&mut self) {
        for _ in 0..2000 {
            if self.worker.with(State::is_idle) {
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
    fn work_is_found_only_once_its_window_is_gone_and_until_it_is_saved() {
        let home = tempfile::tempdir().unwrap();
        let (folder, wake) = (home.path().join("recovery"), Arc::new(|| ()) as Wake);
        let file_count = || folder.read_dir().map_or(0, Iterator::count);
        let mut document = OpenDocument::built_in();
        document.select(2);
        document.edit(|flame| flame.name = "precious".into());
        let mut first = Recovery::new(folder.clone(), &wake);
        first.update(&document);
        until(|| first.worker.with(State::is_idle).then_some(()));
        assert!(file_count() == 2 && AbandonedCopy::find(&folder).is_none());
        drop(first);

        // Finding a copy and leaving it for later loses nothing.
        assert!(AbandonedCopy::find(&folder).is_some());
        let mut second = Recovery::new(folder.clone(), &wake);
        let mut found = second.recover(AbandonedCopy::find(&folder).unwrap());
        assert!(found.is_modified() && found.current_entry().name() == "precious");
        assert_eq!(found.snapshot().to_xml(), document.snapshot().to_xml());
        found.save(&home.path().join("saved.flame")).unwrap();
        second.update(&found);
        drop(second);
        assert_eq!(file_count(), 0);
    }
}
