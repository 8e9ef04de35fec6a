//! One flame of an open document, whether or not it could be read.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use flamewright_flame::{Catalog, Document, Error, Flame};

/// One flame of an open document.
#[derive(Debug, Clone)]
pub struct OpenEntry {
    /// A number that stays the same when the flame is edited or moved.
    pub id: u64,
    pub content: Result<Arc<Flame>, Arc<UnreadableFlame>>,
    /// The warnings from reading the flame. Those that an edit can remove are not here, but asked of the flame.
    pub warnings: Arc<[String]>,
}

/// A flame that could not be read. It is saved again as it was found.
#[derive(Debug)]
pub struct UnreadableFlame {
    pub name: String,
    pub error: Error,
    xml: String,
}

/// A number that no other entry or revision in this process has.
pub(super) fn unique_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// Lets the flame render without what flamewright lacks. The window draws what it can, and names the rest.
pub(super) fn allowing_missing(mut flame: Flame) -> Arc<Flame> {
    flame.allow_missing = !flame.missing().is_empty();
    Arc::new(flame)
}

impl OpenEntry {
    pub fn new(mut flame: Flame) -> Self {
        flame.key_edited_numbers();
        Self {
            id: unique_id(),
            content: Ok(allowing_missing(flame)),
            warnings: Arc::default(),
        }
    }

    /// Reads every flame of a document.
    pub fn all_of(document: &Document, catalog: &Catalog) -> Vec<Self> {
        (0..document.count())
            .map(|index| Self::read(document, index, catalog))
            .collect()
    }

    pub(crate) fn read(document: &Document, index: usize, catalog: &Catalog) -> Self {
        match document.entry_with(index, catalog) {
            Ok(mut entry) => {
                let editable = entry.flame.variation_warnings();
                entry.warnings.retain(|warning| !editable.contains(warning));
                Self {
                    warnings: entry.warnings.into(),
                    ..Self::new(entry.flame)
                }
            }
            Err(error) => Self {
                id: unique_id(),
                content: Err(Arc::new(UnreadableFlame {
                    name: document.name(index).unwrap_or_default(),
                    error,
                    xml: document.source(index),
                })),
                warnings: Arc::default(),
            },
        }
    }

    /// Whether two lists have the same entries in the same order, none of them edited.
    pub fn are_same(these: &[Self], those: &[Self]) -> bool {
        let identity = |entry: &Self| (entry.id, entry.content.as_ref().ok().map(Arc::as_ptr));
        these.iter().map(identity).eq(those.iter().map(identity))
    }

    pub fn name(&self) -> &str {
        match &self.content {
            Ok(flame) => &flame.name,
            Err(unreadable) => &unreadable.name,
        }
    }

    pub fn to_xml(&self) -> String {
        match &self.content {
            Ok(flame) => flame.to_xml(),
            Err(unreadable) => unreadable.xml.clone(),
        }
    }
}
