//! Files that appear whole or not at all. [Standard output](crate::streams) may stand for one.

use std::fs::{File, TryLockError};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::streams;

/// The place of such a file.
#[derive(Debug)]
pub struct AtomicFile {
    path: PathBuf,
    /// Standard output takes the content, and `path` is only a place among the temporary files.
    piped: bool,
}

/// A file on its way. Dropping it removes it.
#[derive(Debug)]
pub struct Draft {
    out: BufWriter<NamedTempFile>,
    /// None for standard output.
    path: Option<PathBuf>,
}

const PREFIX: &str = ".flamewright-";

impl AtomicFile {
    /// Fails at once if the file could not be written later, so that no long job is lost to a mistyped path.
    pub fn new(path: &Path) -> io::Result<Self> {
        if streams::is_standard(path) {
            return Ok(Self {
                path: std::env::temp_dir().join(format!("{PREFIX}{}", std::process::id())),
                piped: true,
            });
        }
        // A link is written through, not replaced.
        let file = Self {
            path: path.canonicalize().unwrap_or_else(|_| path.into()),
            piped: false,
        };
        if file
            .path
            .metadata()
            .is_ok_and(|existing| !existing.is_file())
        {
            return Err(io::Error::other("it exists and is not a regular file"));
        }
        file.draft(tempfile::Builder::new().prefix(PREFIX))?;
        Ok(file)
    }

    /// With links followed.
    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        if self.piped {
            return streams::offer(content);
        }
        let mut draft = self.draft(tempfile::Builder::new().prefix(PREFIX))?;
        content(&mut draft)?;
        draft.finish().map(drop)
    }

    /// The one draft of a file that is large and long in the making. Its name follows from the file's, so it replaces
    /// what a killed process left, and its lock keeps a second process out.
    pub fn begin(&self) -> io::Result<Draft> {
        if self.piped {
            return Ok(Draft {
                out: BufWriter::new(NamedTempFile::with_prefix(PREFIX)?),
                path: None,
            });
        }
        let name = self.path.file_name().unwrap_or_default().as_encoded_bytes();
        let name = format!("{PREFIX}{:08x}", crc32fast::hash(name));
        let lock = |file: &File| match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(io::Error::other("another process is writing it")),
            // Some clusters' file systems have no locks.
            _ => Ok(()),
        };
        let place = self.path.with_file_name(&name);
        if let Ok(left) = File::options().write(true).open(&place) {
            lock(&left)?;
            std::fs::remove_file(place)?;
        }
        let draft = self.draft(tempfile::Builder::new().prefix(&name).rand_bytes(0))?;
        lock(draft.out.get_ref().as_file())?;
        Ok(draft)
    }

    /// A new file in the same folder, with the permissions of any new file rather than those of a secret.
    fn draft(&self, name: &tempfile::Builder) -> io::Result<Draft> {
        let file = name.make_in(self.path.parent().unwrap_or(Path::new("")), |path| {
            File::create_new(path)
        })?;
        Ok(Draft {
            out: BufWriter::with_capacity(1 << 16, file),
            path: Some(self.path.clone()),
        })
    }
}

impl Draft {
    /// Its name, for another program to write to.
    pub fn lend(&self) -> &Path {
        let file = self.out.get_ref();
        // There a lock is binding.
        if cfg!(windows) {
            let _ = file.as_file().unlock();
        }
        file.path()
    }

    /// Puts the file in its place, and gives it open for reading.
    pub fn finish(self) -> io::Result<File> {
        let draft = self.out.into_inner()?;
        let Some(path) = self.path else {
            let mut file = draft.reopen()?;
            return streams::offer(|out| io::copy(&mut file, out).map(drop)).map(|()| file);
        };
        draft.as_file().sync_all()?;
        let file = draft.persist(path)?;
        // Where locks are binding, it would keep readers out. Where there are none, this fails.
        let _ = file.unlock();
        Ok(file)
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
