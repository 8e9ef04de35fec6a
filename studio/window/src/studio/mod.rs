//! The whole window: its parts, their layout, and what each command does to them.

mod actions;
mod layout;
mod parts;

pub use parts::{Studio, StudioOptions};
