//! The file that flames were opened from, when saving over it would lose something.

use std::path::PathBuf;

use flamewright_flame::{Dialect, Document};

use super::Page;

#[derive(Debug, Clone)]
pub struct Original {
    pub path: PathBuf,
    /// It completes "because".
    pub reason: &'static str,
}

/// Why the pages should not be saved over the document that they were read from, if there is a reason.
pub(super) fn reason_to_keep(document: &Document, pages: &[Page]) -> Option<&'static str> {
    // Only what flamewright has saved names its dialect.
    let is_foreign = |(index, page): (usize, &Page)| {
        page.content
            .as_ref()
            .is_ok_and(|flame| flame.dialect != Dialect::Flam3)
            && !document.source(index).contains(" dialect=")
    };
    if document.is_imported() {
        Some("it is not a file of XML")
    } else if pages.iter().enumerate().any(is_foreign) {
        Some("the program that saved it would read flamewright's XML differently")
    } else {
        document
            .has_loose_text()
            .then_some("it has comments or other text that would be lost")
    }
}
