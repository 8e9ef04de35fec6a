//! Progressive renders of a flame on any backend, and the images they give.
//!
//! A program opens a backend, starts a [`Render`] on it, advances that for as long as it likes, and develops an
//! [`Image`] at any moment. `flamewright_auto` opens the best backend of a machine, and has an example.
//!
//! Later releases keep the names that the manual's page on the library lists. The public modules are what backends
//! and flamewright's own programs are made of; they may change in any release.

mod cells;
mod choice;
mod counts;
mod device_info;
mod error;
mod filter;
mod flaw;
mod mixer;
mod noise;
mod quantization;
mod spoiled;
mod tuning;

pub mod assignments;
pub mod backend;
pub mod constants;
pub mod exposure;
pub mod frame;
pub mod generator;
pub mod gpu;
pub mod grid;
pub mod histogram;
pub mod image;
pub mod precision;
pub mod render;
pub mod sampling;
pub mod solid;
pub mod square_filter;
pub mod steer;
pub mod survey;
pub mod tone;
pub mod work;

pub use backend::Backend;
pub use cells::{CellRow, Cells};
pub use counts::Counts;
pub use device_info::DeviceInfo;
pub use error::Error;
pub use flaw::Flaw;
pub use image::{Depth, Format, Image};
pub use noise::{Comparison, Scale};
pub use render::{Render, RenderOptions, picture, reframed};
