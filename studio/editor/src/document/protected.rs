//! The file that flames were opened from, when saving over it would lose something.

use std::path::{Path, PathBuf};

use flamewright_flame::{Dialect, Document};

use super::entry::OpenEntry;

/// An opened file that Save does not write to.
#[derive(Debug, Clone)]
pub struct ProtectedFile {
    pub path: PathBuf,
    /// Why saving over the file would harm it, worded to follow "because".
    pub reason: &'static str,
    /// Whether the user may still choose to save over the file.
    pub may_be_replaced: bool,
}

impl ProtectedFile {
    /// Returns `None` if `entries`, which were read from `document`, can be saved over it without loss.
    pub(super) fn of(path: &Path, document: &Document, entries: &[OpenEntry]) -> Option<Self> {
        // Only a flame that flamewright has saved names its dialect in an attribute.
        let is_another_programs = |(index, entry): (usize, &OpenEntry)| {
            let flame = entry.content.as_ref();
            flame.is_ok_and(|flame| flame.dialect != Dialect::Flam3)
                && !document.source(index).contains(" dialect=")
        };
        let (reason, may_be_replaced) = if let Some(reason) = document.reason_to_keep() {
            (reason, false)
        } else if entries.iter().enumerate().any(is_another_programs) {
            (
                "the program that saved it would read flamewright's XML differently",
                true,
            )
        } else if document.has_loose_text() {
            ("it has text outside its XML that would be lost", true)
        } else {
            return None;
        };
        Some(Self {
            path: path.into(),
            reason,
            may_be_replaced,
        })
    }
}
