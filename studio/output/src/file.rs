//! Files that appear whole or not at all: a draft is written in the same folder, and then renamed.

use std::fs::{File, TryLockError};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use tempfile::NamedTempFile;

use crate::{Destination, stdout};

const DRAFT_PREFIX: &str = ".flamewright-";
/// Linux follows this many symbolic links in a path.
const MAX_LINKS: usize = 40;

/// A file that will be replaced in one step, or standard output in its place.
#[derive(Debug)]
pub struct AtomicFile {
    /// The file's path, with symbolic links followed. `None` stands for standard output.
    path: Option<PathBuf>,
}

/// A file that is still being written. Dropping it removes it.
#[derive(Debug)]
pub struct Draft {
    out: BufWriter<NamedTempFile>,
    /// The name that it gets when it is finished. `None` stands for standard output.
    path: Option<PathBuf>,
    background_sync: Option<JoinHandle<io::Result<()>>>,
}

impl AtomicFile {
    /// Fails at once if the file could not be written later, so that no long render is lost to a mistyped path.
    pub fn new(path: &Path) -> io::Result<Self> {
        let path = follow_links(path)?;
        Draft::beside(&path, tempfile::Builder::new().prefix(DRAFT_PREFIX))?;
        Ok(Self { path: Some(path) })
    }

    /// Like [`AtomicFile::new`], but the destination may be standard output.
    pub fn at(destination: &Destination) -> io::Result<Self> {
        destination
            .path()
            .map_or(Ok(Self { path: None }), Self::new)
    }

    /// Replaces a file whose content is ready now, and so needs no trial beforehand.
    pub(crate) fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
        let path = Some(follow_links(path)?);
        Self { path }.write(|out| out.write_all(content))
    }

    pub fn write(&self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let Some(path) = &self.path else {
            return stdout::write_result(content);
        };
        let mut draft = Draft::beside(path, tempfile::Builder::new().prefix(DRAFT_PREFIX))?;
        content(&mut draft)?;
        draft.finish().map(drop)
    }

    /// Starts the draft of a file that is large or slow to make.
    pub(crate) fn begin(&self) -> io::Result<Draft> {
        match &self.path {
            Some(path) => Draft::exclusive(path),
            None => Ok(Draft::new(NamedTempFile::with_prefix(DRAFT_PREFIX)?, None)),
        }
    }

    /// Keeps other processes from writing the file between one draft and the next, until the result is dropped.
    pub(crate) fn lock(&self) -> io::Result<Option<Draft>> {
        let lock = |path: &PathBuf| Draft::exclusive(&path.with_added_extension("lock"));
        self.path.as_ref().map(lock).transpose()
    }
}

/// A symbolic link is written through and not replaced, even if the file that it names does not exist yet.
pub(crate) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        return Err(io::Error::other("it exists and is not a regular file"));
    }
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match path.read_link() {
            Ok(target) => path = path.with_file_name("").join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

impl Draft {
    fn new(file: NamedTempFile, path: Option<PathBuf>) -> Self {
        Self {
            out: BufWriter::with_capacity(1 << 14, file),
            path,
            background_sync: None,
        }
    }

    fn beside(path: &Path, name: &tempfile::Builder) -> io::Result<Self> {
        let folder = path.parent().unwrap_or(Path::new(""));
        // tempfile's own files are private; a new picture should have the permissions of any new file.
        let file = name.make_in(folder, |path| File::create_new(path))?;
        // The draft of a private file is private too. It stays writable, because ffmpeg opens it by name.
        inherit_access(file.as_file(), path, 0o600)?;
        Ok(Self::new(file, Some(path.into())))
    }

    /// This draft's name follows from the file's, so it replaces what a killed process left behind. Its lock keeps a
    /// second process out.
    fn exclusive(path: &Path) -> io::Result<Self> {
        let name = path.file_name().unwrap_or_default().as_encoded_bytes();
        let name = format!("{DRAFT_PREFIX}{:08x}", crc32fast::hash(name));
        let lock = |file: &File| match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(io::Error::other("another process is writing it")),
            // Some clusters' file systems have no locks.
            _ => Ok(()),
        };
        let draft_path = path.with_file_name(&name);
        if let Ok(left_behind) = File::options().write(true).open(&draft_path) {
            lock(&left_behind)?;
            std::fs::remove_file(draft_path)?;
        }
        let draft = Self::beside(path, tempfile::Builder::new().prefix(&name).rand_bytes(0))?;
        lock(draft.out.get_ref().as_file())?;
        Ok(draft)
    }

    /// The draft's path, for another program to write to.
    pub fn lend(&self) -> &Path {
        let file = self.out.get_ref();
        // Windows enforces file locks, so ours would keep the other program from writing.
        if cfg!(windows) {
            let _ = file.as_file().unlock();
        }
        file.path()
    }

    /// Starts sending what has been written to the disk, so that [`Draft::finish`] has less to wait for.
    pub fn sync_in_background(&mut self) -> io::Result<()> {
        if self.path.is_some()
            && self
                .background_sync
                .as_ref()
                .is_none_or(JoinHandle::is_finished)
        {
            self.wait_for_sync()?;
            let file = self.out.get_ref().as_file().try_clone()?;
            self.background_sync = Some(std::thread::spawn(move || file.sync_data()));
        }
        Ok(())
    }

    /// The system reports a failed write only once, so the result of each sync counts.
    fn wait_for_sync(&mut self) -> io::Result<()> {
        let joined = self.background_sync.take().map(JoinHandle::join);
        joined.map_or(Ok(()), |synced| {
            synced.expect("syncing a file does not panic")
        })
    }

    /// Gives the file its name, or copies it to standard output. Returns it open for reading.
    pub fn finish(mut self) -> io::Result<File> {
        self.wait_for_sync()?;
        let draft = self.out.into_inner()?;
        let Some(path) = self.path else {
            let mut file = draft.reopen()?;
            return stdout::write_result(|out| io::copy(&mut file, out).map(drop)).map(|()| file);
        };
        inherit_access(draft.as_file(), &path, 0)?;
        draft.as_file().sync_all()?;
        let (file, mut draft_path) = draft.into_parts();
        rename_over(&draft_path, &path)?;
        draft_path.disable_cleanup(true);
        // On Windows the lock would keep readers out. Unlocking fails only where there are no locks.
        let _ = file.unlock();
        Ok(file)
    }
}

/// Renames a draft over a file that may be open, as a checkpoint is while its next state is written.
///
/// Windows can do that in one step on NTFS. On other file systems it can only move an open file out of the way.
fn rename_over(draft: &Path, path: &Path) -> io::Result<()> {
    match std::fs::rename(draft, path) {
        Err(error)
            if cfg!(windows)
                && error.kind() == io::ErrorKind::PermissionDenied
                && path.is_file() =>
        {
            let mut names = tempfile::Builder::new();
            let mut old = names
                .prefix(DRAFT_PREFIX)
                .make_in(path.with_file_name(""), |aside| {
                    std::fs::rename(path, aside)
                })
                .map_err(|_| error)?;
            std::fs::rename(draft, path).inspect_err(|_| {
                old.disable_cleanup(true);
                let _ = std::fs::rename(old.path(), path);
            })
        }
        renamed => renamed,
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Gives a draft the owner, group and mode of the file that it will replace, if there is one.
#[cfg(unix)]
fn inherit_access(draft: &File, replaced: &Path, added_mode: u32) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    let Ok(old) = replaced.metadata() else {
        return Ok(());
    };
    let mode = old.mode() & 0o777 | added_mode;
    // A file system without modes reports one mode for all files, and may refuse to set it.
    if draft.metadata()?.mode() & 0o777 != mode {
        draft.set_permissions(PermissionsExt::from_mode(mode))?;
    }
    // Users may give a file only to their own groups, and only root may give it to another owner.
    let _ = fchown(draft, None, Some(old.gid()));
    let _ = fchown(draft, Some(old.uid()), None);
    Ok(())
}

/// On Windows a new file inherits its access rights from its folder.
#[cfg(not(unix))]
fn inherit_access(_: &File, _: &Path, _: u32) -> io::Result<()> {
    Ok(())
}

#[cfg(test)]
mod tests {
    #[cfg(unix)]
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn an_open_file_is_replaced_and_its_reader_keeps_the_old_content() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("open");
        std::fs::write(&path, "old").unwrap();
        let reader = File::open(&path).unwrap();
        AtomicFile::replace(&path, b"new").unwrap();
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(io::read_to_string(reader).unwrap(), "old");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[cfg(unix)]
    fn mode_of(path: &Path) -> u32 {
        path.metadata().unwrap().permissions().mode() & 0o777
    }

    #[test]
    #[cfg(unix)]
    fn a_replaced_file_keeps_its_mode_and_its_draft_is_as_private() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("private");
        std::fs::write(&path, "old").unwrap();
        for mode in [0o600, 0o664, 0o440] {
            std::fs::set_permissions(&path, PermissionsExt::from_mode(mode)).unwrap();
            let draft = AtomicFile::new(&path).unwrap().begin().unwrap();
            assert_eq!(mode_of(draft.lend()), mode | 0o600);
            draft.finish().unwrap();
            AtomicFile::replace(&path, b"new").unwrap();
            assert_eq!(mode_of(&path), mode);
        }
    }

    #[test]
    #[cfg(unix)]
    fn a_link_is_written_through_even_to_a_new_file() {
        let folder = tempfile::tempdir().unwrap();
        let [link, target, circle] =
            ["link", "target", "circle"].map(|name| folder.path().join(name));
        symlink("target", &link).unwrap();
        for content in ["first", "second"] {
            AtomicFile::replace(&link, content.as_bytes()).unwrap();
            assert_eq!(std::fs::read_to_string(&target).unwrap(), content);
        }
        symlink("circle", &circle).unwrap();
        assert!(link.is_symlink() && AtomicFile::new(&circle).is_err());
    }
}
