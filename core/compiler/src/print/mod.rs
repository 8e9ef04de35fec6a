//! Routines as text for a GPU's compiler.

mod expand;
mod ptx;
mod wgsl;

pub use ptx::RecordMemory;
