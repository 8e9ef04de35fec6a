//! From a flame's structure and the WGSL of its variations to code for each backend.
//!
//! 1. `lower` inlines WGSL, as naga parses it, into a `graph` of scalar operations without branches.
//! 2. `xform` builds one such graph for each `structure` of xform, around its variations, and `program` gathers them.
//! 3. `function` parts a graph into what the host evaluates once and what the device evaluates at each step.
//! 4. `print` writes the device's part as PTX or WGSL, and `tape` as instructions for the CPU.
//!
//! This crate is internal to flamewright: its items may change in any release.

mod channel;
mod function;
mod graph;
mod ir;
mod lower;
mod math;
mod print;
mod program;
mod routine;
mod structure;
mod tape;
mod variation;
mod xform;

pub use channel::{MAX_CHANNELS, POINT_VALUES};
pub use ir::{ATAN_COEFFICIENTS, Op};
pub use program::{Program, revisions, tone_routine};
pub use routine::Routine;
pub use tape::{Action, Instruction, Operand, Tape};
pub use variation::check_variation;

/// Why some WGSL cannot be compiled.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);
