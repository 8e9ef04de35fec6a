//! Compiles a flame's structure and the WGSL of its variations to code for each backend.
//!
//! 1. `lower` inlines WGSL, as naga parses it, into a `graph` of scalar operations. Counted loops are its only jumps.
//! 2. `builder` makes one such graph for each `structure` of xform, around its variations, and `program` gathers them.
//! 3. `function` splits a graph into what the host evaluates once and what the device evaluates at each step.
//! 4. `print` writes the device's part as PTX or WGSL, and `tape` as instructions for the CPU.
//!
//! This crate is internal to flamewright: its items may change in any release.

mod argument;
mod builder;
mod channel;
mod draws;
mod error;
mod expand;
mod function;
mod graph;
mod ir;
mod limits;
mod loops;
mod lower;
mod math;
mod op;
mod outline;
mod print;
mod program;
mod revisions;
mod routine;
mod simplify;
mod structure;
mod tables;
mod tape;
mod term_table;
mod tone;
mod variation;

pub use argument::Scene;
pub use builder::{MATERIAL_STEPS, OUT_OF_ROUNDS, SPOILED, STEPS_PER_CHECK};
pub use channel::{Channel, MAX_CHANNELS, OFFSETS, POINT_VALUES};
pub use error::Error;
pub use limits::MAX_LOOP_COST;
pub use op::{ATAN_COEFFICIENTS, Op};
pub use print::RecordMemory;
pub use program::{Mode, Program, check_variation};
pub use revisions::revisions;
pub use routine::Routine;
pub use tape::{Action, Instruction, Operand, Tape};
pub use tone::tone_routine;
