//! Routines as text for a GPU's compiler.

mod ptx;
mod ptx_wide;
mod wgsl;

pub use ptx::RecordMemory;
