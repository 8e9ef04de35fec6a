//! One flame of an album, whether or not it could be read.

use std::sync::Arc;

use flamewright_flame::{Catalog, Document, Error, Flame};

use super::fresh_id;

/// One flame of the file.
#[derive(Debug, Clone)]
pub struct Page {
    /// Stays the same through edits and moves.
    pub id: u64,
    pub content: Result<Arc<Flame>, Arc<Unreadable>>,
    /// Those of reading it. Others come and go with edits.
    pub warnings: Arc<[String]>,
}

/// A flame that could not be read, which is saved again as it was found.
#[derive(Debug)]
pub struct Unreadable {
    pub name: String,
    pub error: Error,
    source: String,
}

/// The window draws what it can of a flame, and names the rest.
pub(super) fn admitted(mut flame: Flame) -> Arc<Flame> {
    flame.allow_missing = !flame.missing().is_empty();
    Arc::new(flame)
}

impl Page {
    pub fn new(flame: Flame) -> Self {
        Self {
            id: fresh_id(),
            content: Ok(admitted(flame)),
            warnings: Arc::default(),
        }
    }

    pub fn all_of(document: &Document, catalog: &Catalog) -> Vec<Self> {
        let page = |index| match document.entry_with(index, catalog) {
            Ok(mut entry) => {
                let passing = entry.flame.variation_warnings();
                entry.warnings.retain(|warning| !passing.contains(warning));
                Self {
                    warnings: entry.warnings.into(),
                    ..Self::new(entry.flame)
                }
            }
            Err(error) => {
                let (name, source) = (
                    document.name(index).unwrap_or_default(),
                    document.source(index).into(),
                );
                Self {
                    id: fresh_id(),
                    content: Err(Arc::new(Unreadable {
                        name,
                        error,
                        source,
                    })),
                    warnings: Arc::default(),
                }
            }
        };
        (0..document.count()).map(page).collect()
    }

    pub fn name(&self) -> &str {
        self.content
            .as_ref()
            .map_or_else(|unreadable| &unreadable.name, |flame| &flame.name)
    }

    pub fn to_xml(&self) -> String {
        self.content.as_ref().map_or_else(
            |unreadable| unreadable.source.clone(),
            |flame| flame.to_xml(),
        )
    }
}
