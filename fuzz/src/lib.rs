//! What the targets share.

use std::io::Write;

use tempfile::NamedTempFile;

/// The readers take paths, as their users give them.
pub fn file_of(bytes: &[u8]) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    file
}
