//! Finds the backends of this machine, and measures, compares and tunes them.
//!
//! This crate is internal to flamewright: its items may change in any release.
#![doc(hidden)]

pub mod backends;
pub mod compare;
pub mod measure;
