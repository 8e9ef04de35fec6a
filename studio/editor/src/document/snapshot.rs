//! The content of an open document at one point of its history.

use std::sync::Arc;

use flamewright_flame::{Catalog, Document, Envelope, Flame};

use super::entry::{OpenEntry, unique_id};

/// Cloning a snapshot is cheap, because its flames are shared and never changed in place.
#[derive(Debug, Clone)]
pub struct Snapshot {
    /// The flames in the order of the file. There is always at least one.
    pub entries: Vec<OpenEntry>,
    /// The index of the entry that is being edited.
    pub current: usize,
    /// A number that differs whenever the entries do.
    pub revision: u64,
    envelope: Arc<Envelope>,
}

impl Snapshot {
    pub(super) fn of(document: &Document, catalog: &Catalog) -> Self {
        Self {
            entries: OpenEntry::all_of(document, catalog),
            current: 0,
            revision: unique_id(),
            envelope: document.envelope().into(),
        }
    }

    /// The flames that could be read.
    pub fn flames(&self) -> impl Iterator<Item = &Flame> {
        self.entries
            .iter()
            .filter_map(|entry| entry.content.as_deref().ok())
    }

    /// The text of the whole file.
    pub fn to_xml(&self) -> String {
        self.envelope
            .wrap(self.entries.iter().map(OpenEntry::to_xml))
    }
}
