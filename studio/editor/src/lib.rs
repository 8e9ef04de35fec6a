//! The window's work without the window: open documents and undo, edits, random flames and background renders.
//!
//! This crate is internal to flamewright: its items may change in any release.

pub mod camera;
pub mod document;
pub mod explore;
pub mod export;
pub mod families;
mod folder;
pub mod gradient;
pub mod images;
pub mod layer;
pub mod library;
pub mod links;
pub mod motion;
mod new_flame;
pub mod palettes;
pub mod preview;
pub mod recovery;
pub mod settings;
pub mod side_by_side;
mod starting_values;
pub mod task;
pub mod terms;
pub mod thumbnails;
pub mod timeline;
pub mod tracks;
pub mod triangle;
pub mod variation_watcher;
pub mod xform_clipboard;
pub mod xforms;

pub use folder::paths_in;
pub use new_flame::new_flame;

/// The XML of the built-in flames.
pub const GALLERY: &str = include_str!("../flames/gallery.flame");

#[cfg(test)]
mod testing {
    use std::time::{Duration, Instant};

    use flamewright_flame::Flame;

    /// The first built-in flame, small enough to render at once.
    pub fn small_flame() -> Flame {
        let mut flame: Flame = crate::GALLERY.parse().unwrap();
        flame.resize([64, 36]);
        (flame.quality, flame.supersample) = (100.0, 1);
        flame
    }

    /// Polls until another thread has produced a result. The time limit only keeps a broken test from hanging.
    #[track_caller]
    pub fn until<T>(mut found: impl FnMut() -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            if let Some(found) = found() {
                return found;
            }
            assert!(
                started.elapsed() < Duration::from_secs(120),
                "the awaited result never came"
            );
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}
