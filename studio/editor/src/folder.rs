//! Lists the folders that flamewright keeps its own files in, which may not exist yet.

use std::path::{Path, PathBuf};

/// The paths in a folder, in any order. A folder that cannot be read has none.
pub fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}
