//! Where an output goes.

use std::fmt;
use std::path::{Path, PathBuf};

use flamewright_engine::Error;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Destination {
    File(PathBuf),
    /// The extension chooses the format, as a file's would.
    StandardOutput {
        extension: Option<String>,
    },
}

impl Destination {
    /// `None` for standard output.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::StandardOutput { .. } => None,
        }
    }

    pub fn is_standard_output(&self) -> bool {
        self.path().is_none()
    }

    /// The extension in lower case.
    pub fn extension(&self) -> Option<String> {
        match self {
            Self::File(path) => Some(path.extension()?.to_string_lossy().to_lowercase()),
            Self::StandardOutput { extension } => extension.as_deref().map(str::to_lowercase),
        }
    }

    pub(crate) fn unwritable(&self, reason: impl fmt::Display) -> Error {
        Error::File(format!("cannot write {self}: {reason}"))
    }
}

impl<P: AsRef<Path>> From<P> for Destination {
    fn from(path: P) -> Self {
        Self::File(path.as_ref().into())
    }
}

impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::StandardOutput { extension: None } => f.write_str("-"),
            Self::StandardOutput {
                extension: Some(extension),
            } => write!(f, "{extension}:-"),
        }
    }
}
