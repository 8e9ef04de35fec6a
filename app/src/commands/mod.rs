//! One module a command: its options, and what it prints.

pub mod compare;
pub mod devices;
pub mod render;
