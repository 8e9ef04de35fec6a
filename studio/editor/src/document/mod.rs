//! The file of flames that is open in the window, with its undo history.

mod entry;
mod open_document;
mod protected;
mod snapshot;

pub use entry::{OpenEntry, UnreadableFlame};
pub use open_document::OpenDocument;
pub(crate) use open_document::modified_at;
pub use protected::ProtectedFile;
pub use snapshot::Snapshot;

#[cfg(test)]
mod tests;
