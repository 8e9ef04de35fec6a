//! All of the studio that is not drawing: documents and undo, edits, random flames, and renders in the background.
//!
//! This crate is internal to flamewright: its items may change in any release.

pub mod album;
pub mod camera;
pub mod duel;
pub mod explore;
pub mod export;
pub mod gradient;
pub mod palettes;
pub mod preview;
pub mod recovery;
pub mod settings;
pub mod task;
pub mod terms;
pub mod thumbnails;
pub mod timeline;
pub mod triangle;
pub mod workshop;
pub mod xforms;

/// The built-in flames.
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

    /// Waits for another thread. The limit only keeps a broken test from hanging.
    #[track_caller]
    pub fn until<T>(mut found: impl FnMut() -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            if let Some(found) = found() {
                return found;
            }
            assert!(
                started.elapsed() < Duration::from_secs(120),
                "it never happened"
            );
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}
