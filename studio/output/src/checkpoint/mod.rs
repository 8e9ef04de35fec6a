//! Histograms in files. docs/long-jobs.md describes the format, which knows nothing of devices or strips.

mod file;
mod first_release;
mod header;
mod merge;
mod row;
mod scan;
mod write;

pub use self::file::Checkpoint;
pub(crate) use self::file::quality_of;
pub(crate) use self::header::Header;
pub use self::merge::merge;
pub(crate) use self::row::Row;
pub(crate) use self::write::Writer;
