//! The window, driven as a person drives it: controls are found by their labels.

mod desk;
mod editing;
mod files;
mod lab;
mod palettes;
mod timeline;
mod variations;
