//! Scripts that make and edit flames, in the language Rhai. A script reaches nothing but the flames that it is given.
//!
//! This crate is internal to flamewright: its items may change in any release. docs/scripts.md lists what scripts keep.

mod flames;
mod handle;
mod memory;
mod palettes;
mod parameters;
mod properties;
mod random;
mod run;
mod sandbox;
mod script;
mod xforms;

pub use run::{Outcome, Run};
pub use script::{BUNDLED, Input, Script};

/// What a function that scripts call returns. Rhai adds the line to an error.
type Fallible<T> = Result<T, Box<rhai::EvalAltResult>>;
