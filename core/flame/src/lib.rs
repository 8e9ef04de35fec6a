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

mod catalog;
mod check;
mod choices;
mod coloring;
mod container;
mod cuburn;
mod curve;
mod description;
mod dialect;
mod document;
mod envelope;
mod error;
mod export;
mod field;
mod film;
mod folders;
mod grade;
mod hex_colors;
mod history;
mod kernel;
mod layer;
mod library;
mod limits;
mod missing;
mod mixer;
mod model;
mod palette;
pub mod parameter;
mod post_symmetry;
mod read;
mod resource;
mod rules;
mod scan;
mod solid;
mod spelling;
mod swatches;
mod symmetry;
mod term;
mod text;
pub mod track;
mod variations;
mod view;
mod write;
mod xform;
mod xml;

pub use catalog::Catalog;
pub use choices::{
    FilterShape, Interpolation, InterpolationType, PaletteInterpolation, PaletteMode, Precision,
    Sampling, TemporalFilter,
};
pub use coloring::{BackgroundKind, ColorRule, GradientMap, Pull};
pub use container::GENOME_KEYWORD;
pub use curve::{Curve, Piece};
pub use document::Document;
pub use envelope::Envelope;
pub use error::Error;
pub use export::Export;
pub use field::{CellDistance, CellResult, Field, FieldInput, FieldKind, FieldTarget, OctaveSum};
pub use film::{Clock, Dive, Film, FilmKind, FilmSetup, Plan, Shutter};
pub use flamewright_shaders::{ResourceKind, Stage, Variation};
pub use folders::own_folders;
pub use grade::Grade;
pub use kernel::FilterKernel;
pub use layer::Layer;
pub use limits::{LAYERS as MAX_LAYERS, LIGHTS as MAX_LIGHTS, XFORMS as MAX_XFORMS};
pub use missing::{Missing, MissingKind};
pub use mixer::{Join, Mixer, MixerCurve, MixerMode};
pub use model::{Animation, Estimator, Flame, Tone};
pub use palette::Palette;
pub use post_symmetry::{PostSymmetry, SymmetryKind};
pub use read::Entry;
pub use resource::{Bitmap, Pixels, Resource};
pub use rules::{Dialect, DialectRules};
pub use solid::{Light, LightResponse, Material, Occlusion, ShadowKind, Shadows, Solid};
pub use swatches::Swatch;
pub use term::Term;
pub use view::{BlurShape, View};
pub use xform::{Affine, IDENTITY, Xform};
