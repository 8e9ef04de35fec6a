//! Finds what a flame uses and flamewright lacks.

mod features;
mod item;
mod report;
mod variations;

pub use item::{Missing, MissingKind};
