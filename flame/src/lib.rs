//! The genome of a fractal flame: its model, flam3's XML, and palettes. Nothing here knows a device.
//!
//! ```
//! use flamewright_flame::Flame;
//!
//! let flame: Flame = r#"<flame size="64 48">
//!     <xform weight="1" linear="1" coefs="0.5 0 0 0.5 0 0"/>
//!     <color index="0" rgb="255 128 0"/>
//! </flame>"#
//!     .parse()?;
//! assert_eq!(flame.to_xml().parse::<Flame>()?, flame);
//! # Ok::<(), flamewright_flame::Error>(())
//! ```
#![warn(missing_docs)]

mod attributes;
#[doc(hidden)]
mod catalog;
mod check;
mod cuburn;
#[doc(hidden)]
mod curve;
mod dialect;
mod document;
#[doc(hidden)]
mod envelope;
mod error;
#[doc(hidden)]
mod film;
mod folders;
#[doc(hidden)]
mod grade;
mod library;
#[doc(hidden)]
mod limits;
#[doc(hidden)]
mod missing;
mod model;
mod palette;
mod picture;
mod read;
#[doc(hidden)]
mod swatches;
mod symmetry;
mod term;
#[doc(hidden)]
mod view;
mod write;
mod xform;
mod xml;

#[doc(hidden)]
pub use curve::{Curve, Piece};
pub use document::{Document, Entry};
pub use error::Error;
#[doc(hidden)]
pub use film::{Film, Plan, Shutter};
pub use model::{
    Animation, Estimator, FilterShape, Flame, Interpolation, InterpolationType, PaletteInterpolation, PaletteMode,
    TemporalFilter, Tone,
};
pub use palette::Palette;
pub use term::Term;
pub use xform::{Affine, Xform};
#[doc(hidden)]
pub use {
    catalog::Catalog,
    flamewright_shaders::{Stage, Variation},
    grade::Grade,
    missing::{Missing, MissingKind},
    model::Dialect,
    view::View,
};
#[doc(hidden)]
pub use {envelope::Envelope, limits::XFORMS as MAX_XFORMS, picture::GENOME_KEYWORD, xform::IDENTITY};
#[doc(hidden)]
pub use {folders::own_folders, swatches::Swatch};
