//! The window, driven as a person drives it: controls are found by their labels.

mod breeding;
mod editing;
mod effects;
mod exports;
mod files;
mod lab;
mod layers;
mod library;
mod palettes;
mod saving;
mod scripts;
mod test_window;
mod timeline;
mod tooltips;
mod tracks;
mod tutorial;
mod tutorial_steps;
mod variations;
mod xforms;
mod zooming;
