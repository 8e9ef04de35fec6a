//! One module for each command, with its options and what it prints.

pub mod animate;
pub mod bench;
pub mod breed;
pub mod compare;
pub mod completions;
pub mod convert;
pub mod desktop;
pub mod develop;
pub mod devices;
pub mod encode;
pub mod farm;
pub mod info;
pub mod merge;
pub mod random;
pub mod render;
pub mod script;
pub mod tune;
pub mod window;
