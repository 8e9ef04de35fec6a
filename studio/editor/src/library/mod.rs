//! The library: all flames in a tree of folders, to browse and to search.

mod cache;
mod index;
mod scan;
mod skim;
mod thumbnails;

pub use index::{Branch, Index, Item};
pub use scan::Scanner;
pub use thumbnails::{LibraryThumbnails, THUMBNAIL_BOUNDS};
