//! Compiles a flame's structure and the WGSL of its variations to code for each backend.
//!
//! 1. `lower` inlines WGSL, as naga parses it, into a `graph` of scalar operations. Counted loops are its only jumps.
//! 2. `xform` builds one such graph for each `structure` of xform, around its variations, and `program` gathers them.
//! 3. `function` splits a graph into what the host evaluates once and what the device evaluates at each step.
//! 4. `print` writes the device's part as PTX or WGSL, and `tape` as instructions for the CPU.
//!
//! This crate is internal to flamewright: its items may change in any release.

mod channel;
mod error;
mod function;
mod graph;
mod ir;
mod limits;
mod loops;
mod lower;
mod math;
mod op;
mod print;
mod program;
mod revisions;
mod routine;
mod simplify;
mod structure;
mod tape;
mod tone;
mod variation;
mod xform;

pub use channel::{MAX_CHANNELS, POINT_VALUES};
pub use error::Error;
pub use limits::MAX_LOOP_COST;
pub use op::{ATAN_COEFFICIENTS, Op};
pub use print::RecordMemory;
pub use program::{Program, check_variation};
pub use revisions::revisions;
pub use routine::Routine;
pub use tape::{Action, Instruction, Operand, Tape};
pub use tone::tone_routine;
