//! The window, driven as a person drives it: controls are found by their labels.

mod breeding;
mod editing;
mod exports;
mod files;
mod lab;
mod library;
mod palettes;
mod saving;
mod test_window;
mod timeline;
mod tracks;
mod variations;
