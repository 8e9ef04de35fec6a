//! Progressive renders of a flame on any backend, and the images they give.
//!
//! A program opens a backend, starts a [`Render`] on it, advances that for as long as it likes, and develops an
//! [`Image`] at any moment. The hidden items are what backends are made of; they may change in any release.

mod choice;
mod error;
mod file;
mod filter;
mod image;
mod noise;
mod png_rows;
mod render;
mod shard;
mod tint;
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
