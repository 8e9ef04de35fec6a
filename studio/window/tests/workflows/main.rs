//! The window, driven as a person drives it: controls are found by their labels.

mod editing;
mod exports;
mod files;
mod lab;
mod palettes;
mod saving;
mod test_window;
mod timeline;
mod tracks;
mod variations;
