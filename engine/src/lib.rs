//! Progressive renders of a flame on any backend, and the images they give.
//!
//! A program opens a backend, starts a [`Render`] on it, advances that for as long as it likes, and develops an
//! [`Image`] at any moment. `flamewright_auto` opens the best backend of a machine, and has an example.
//!
//! The hidden items are what backends are made of; they may change in any release.
#![warn(missing_docs)]

mod choice;
mod error;
#[doc(hidden)]
mod file;
mod filter;
mod image;
#[doc(hidden)]
mod noise;
#[doc(hidden)]
mod png_rows;
mod render;
#[doc(hidden)]
mod shard;
#[doc(hidden)]
mod tint;
#[doc(hidden)]
mod tone;

#[doc(hidden)]
pub mod backend;
#[doc(hidden)]
pub mod checkpoint;
#[doc(hidden)]
pub mod exposure;
#[doc(hidden)]
pub mod frame;
#[doc(hidden)]
pub mod generator;
#[doc(hidden)]
pub mod gpu;
#[doc(hidden)]
pub mod histogram;
#[doc(hidden)]
pub mod jobs;
#[doc(hidden)]
pub mod still;
#[doc(hidden)]
pub mod streams;
#[doc(hidden)]
pub mod work;

pub use backend::{Backend, Counts, DeviceInfo};
pub use error::Error;
#[doc(hidden)]
pub use file::{AtomicFile, Draft};
pub use image::{Depth, Format, Image};
#[doc(hidden)]
pub use noise::{Comparison, Scale};
#[doc(hidden)]
pub use png_rows::PngRows;
pub use render::Render;
#[doc(hidden)]
pub use shard::Shard;
